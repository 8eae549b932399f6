import { checkObject, checkOneOf, checkWhole } from '../check.js';
import { RULE_FIELDS, RULE_SPECS, type AddedField, type RuleSpec, type RuleValues } from './specs.js';

// An interface, so that editors show its name and not its fields.
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Rules extends RuleValues {}

export const STANDARD = Object.fromEntries(
  RULE_FIELDS.map((field) => [field, RULE_SPECS[field].standard]),
) as Readonly<RuleValues>;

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

function checkRule(field: string, value: unknown, spec: RuleSpec): void {
  if (spec.type === 'number') checkWhole(field, value, spec.min, spec.max);
  else checkOneOf<unknown>(field, value, spec.type === 'choice' ? spec.choices : [true, false]);
}

/** A whole set of rules: the preset's, with single fields on top. Throws on a bad name or value. */
export function resolveRules(options: RuleOptions = {}): Rules {
  checkObject('rules', options);
  const { preset = 'argentine', ...fields } = options;
  checkOneOf('preset', preset, PRESETS);
  const rules: Rules = { ...STANDARD, ...PRESET_CHANGES[preset] };
  for (const [field, value] of Object.entries<unknown>(fields)) {
    checkOneOf('a rule', field, RULE_FIELDS);
    if (value === undefined) continue;
    checkRule(field, value, RULE_SPECS[field]);
    Object.assign(rules, { [field]: value });
  }
  return rules;
}

/** A rule that a save leaves out is the standard. */
const isHouseRule = (rules: SavedRules, field: keyof Rules): boolean =>
  field in rules && rules[field] !== STANDARD[field];

/** The rules that differ from the standard. `resolveRules` makes the whole set of them again. */
export const houseRulesOf = (rules: SavedRules): Partial<Rules> =>
  Object.fromEntries(
    RULE_FIELDS.filter((field) => isHouseRule(rules, field)).map((field) => [field, rules[field]]),
  );

/** The rules as a save names them. */
export type SavedRules = Omit<Rules, AddedField> & Partial<Pick<Rules, AddedField>>;

/** A release refuses a rule that it does not know, so an added rule is left out while it is the standard. */
export function savedRulesOf(rules: Rules): SavedRules {
  const isSaved = (field: keyof Rules) => !('isAdded' in RULE_SPECS[field]) || isHouseRule(rules, field);
  return Object.fromEntries(RULE_FIELDS.filter(isSaved).map((field) => [field, rules[field]])) as SavedRules;
}

/** Names a rule set by how it differs from the standard, so a rule added later renames no stored key. */
export const rulesKey = (rules: SavedRules): string =>
  Object.entries(houseRulesOf(rules))
    .map(([field, value]) => `${field}=${value}`)
    .join();

export const presetOf = (rules: Rules): Preset | undefined =>
  PRESETS.find((preset) => rulesKey(resolveRules({ preset })) === rulesKey(rules));
