import { checkObject, checkOneOf, checkWhole } from './check.js';

export const STRAIGHTS = ['natural', 'ace-high', 'any'] as const;

export interface Rules {
  /** `natural`: only 1-5 and 2-6. `ace-high`: 3-4-5-6-1 too. `any`: any five different faces. */
  straights: (typeof STRAIGHTS)[number];
  /** A 1 may replace the 2 of a natural straight. */
  wildAce: boolean;
  /** Five alike also counts as a Full. */
  fiveAsFull: boolean;
  escaleraPoints: number;
  fullPoints: number;
  pokerPoints: number;
  generalaPoints: number;
  doblePoints: number;
  /** Added to an Escalera, Full or Poker written from the first roll. */
  servidaBonus: number;
  /** Number boxes get the servida bonus too, unless they score zero. */
  numberServida: boolean;
  /** Five alike on a first roll wins the game while Generala is open. */
  instantWin: boolean;
  /** Added to a served Generala when `instantWin` is off. */
  generalaServidaBonus: number;
  /** The card has a Doble Generala box. */
  doble: boolean;
  /** The card has a last box worth the sum of the dice. */
  chance: boolean;
  /** Boxes are filled strictly from the top. */
  obligada: boolean;
}

export const STANDARD: Readonly<Rules> = {
  straights: 'ace-high',
  wildAce: false,
  fiveAsFull: false,
  escaleraPoints: 20,
  fullPoints: 30,
  pokerPoints: 40,
  generalaPoints: 50,
  doblePoints: 100,
  servidaBonus: 5,
  numberServida: false,
  instantWin: true,
  generalaServidaBonus: 10,
  doble: true,
  chance: false,
  obligada: false,
};

export const RULE_FIELDS = Object.keys(STANDARD) as (keyof Rules)[];

const PRESET_CHANGES = {
  argentine: {},
  'wild-ace': { wildAce: true },
  'puerto-rican': { straights: 'natural', wildAce: true, generalaPoints: 60, doble: false },
  'high-stakes': { generalaPoints: 60, doblePoints: 120, servidaBonus: 10 },
  tournament: { instantWin: false },
  family: { doble: false },
  obligada: { obligada: true },
} satisfies Record<string, Partial<Rules>>;

export type Preset = keyof typeof PRESET_CHANGES;
export type RuleOptions = Partial<Rules> & { preset?: Preset };

export const PRESETS = Object.keys(PRESET_CHANGES) as readonly Preset[];

export const POINTS_RANGE = [1, 500] as const;
export const BONUS_RANGE = [0, 100] as const;

const rangeOf = (field: keyof Rules): readonly [number, number] =>
  field.endsWith('Bonus') ? BONUS_RANGE : POINTS_RANGE;

/** A whole set of rules: the preset's, with single fields on top. Throws on a bad name or value. */
export function resolveRules(options: RuleOptions = {}): Rules {
  checkObject('rules', options);
  const { preset = 'argentine', ...fields } = options;
  checkOneOf('preset', preset, PRESETS);
  const rules: Rules = { ...STANDARD, ...PRESET_CHANGES[preset] };
  for (const [field, value] of Object.entries<unknown>(fields)) {
    checkOneOf('a rule', field, RULE_FIELDS);
    if (value === undefined) continue;
    if (typeof STANDARD[field] === 'number') checkWhole(field, value, ...rangeOf(field));
    else checkOneOf<unknown>(field, value, field === 'straights' ? STRAIGHTS : [true, false]);
    Object.assign(rules, { [field]: value });
  }
  return rules;
}

/** Names a rule set by how it differs from the standard, so a rule added later renames no stored key. */
export const rulesKey = (rules: Rules): string =>
  RULE_FIELDS.filter((field) => rules[field] !== STANDARD[field])
    .map((field) => `${field}=${rules[field]}`)
    .join();

export const presetOf = (rules: Rules): Preset | undefined =>
  PRESETS.find((preset) => rulesKey(resolveRules({ preset })) === rulesKey(rules));
