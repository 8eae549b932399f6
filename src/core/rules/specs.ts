/** What a rule can be set to, what it is in the standard game, and the attribute that sets it. */
export type RuleSpec = { attribute: string; isAdded?: true } & (
  | { type: 'switch'; standard: boolean }
  | { type: 'number'; standard: number; min: number; max: number }
  | { type: 'choice'; standard: string; choices: readonly string[] }
);

const toggle = (attribute: string, standard: boolean) => ({ type: 'switch', attribute, standard }) as const;

const points = (attribute: string, standard: number) =>
  ({ type: 'number', attribute, standard, min: 1, max: 500 }) as const;

const bonus = (attribute: string, standard: number) =>
  ({ type: 'number', attribute, standard, min: 0, max: 100 }) as const;

/** Marks a rule that the first release does not know, which a save names only when it is not the standard. */
const added = <Spec extends RuleSpec>(spec: Spec) => ({ ...spec, isAdded: true }) as const;

/**
 * Every rule. The checks, the attributes, the builder and the manual all read this table, and the comment
 * above a row is its entry in the manual. Stored keys list rules in this order, so rows never change places.
 */
export const RULE_SPECS = {
  /** `natural` takes only 1-5 and 2-6, `ace-high` also 3-4-5-6-1, and `any` any five different faces. */
  straights: {
    type: 'choice',
    attribute: 'straights',
    standard: 'ace-high',
    choices: ['natural', 'ace-high', 'any'],
  },
  /** A 1 may replace the 2 of 1-5 or 2-6. */
  wildAce: toggle('wild-ace', false),
  /** Five alike also counts as a Full. */
  fiveAsFull: toggle('five-as-full', false),
  /** Points for an Escalera. */
  escaleraPoints: points('escalera-points', 20),
  /** Points for a Full. */
  fullPoints: points('full-points', 30),
  /** Points for a Poker. */
  pokerPoints: points('poker-points', 40),
  /** Points for a Generala. */
  generalaPoints: points('generala-points', 50),
  /** Points for a Doble Generala. */
  doblePoints: points('doble-points', 100),
  /** Added to an Escalera, Full or Poker written from the first roll. */
  servidaBonus: bonus('servida-bonus', 5),
  /** Number boxes get the servida bonus too, unless they score zero. */
  numberServida: toggle('number-servida', false),
  /** Five alike on a first roll wins the game while Generala is open. */
  instantWin: toggle('instant-win', true),
  /** Added to a served Generala when it does not win at once. */
  generalaServidaBonus: bonus('generala-servida-bonus', 10),
  /** The card has a Doble Generala box. */
  doble: toggle('doble', true),
  /** The card has a last box worth the sum of the dice. */
  chance: toggle('chance', false),
  /** Boxes are filled strictly from the top. */
  obligada: toggle('obligada', false),
  /** Five alike on a first roll wins the game while Generala is scored and Doble is open. */
  dobleWins: added(toggle('doble-wins', false)),
} as const satisfies Record<string, RuleSpec>;

type Specs = typeof RULE_SPECS;
type ValueOf<Spec extends RuleSpec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec['standard'];

export type RuleValues = { -readonly [Field in keyof Specs]: ValueOf<Specs[Field]> };

export type AddedField = {
  [Field in keyof Specs]: Specs[Field] extends { isAdded: true } ? Field : never;
}[keyof Specs];

export const RULE_FIELDS = Object.keys(RULE_SPECS) as (keyof Specs)[];
