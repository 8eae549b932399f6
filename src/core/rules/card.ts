import { sum, type Face } from './dice.js';
import type { Rules } from './rules.js';

export const NUMBER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'] as const;
export const COMBINATIONS = ['escalera', 'full', 'poker', 'generala', 'doble'] as const;
export const ALL_BOXES = [...NUMBER_BOXES, ...COMBINATIONS, 'chance'] as const;

export type Combination = (typeof COMBINATIONS)[number];
export type Box = (typeof ALL_BOXES)[number];

/** A missing box is open; 0 is a scratch. */
export type Card = Partial<Record<Box, number>>;

/** Several winners are a draw. */
export interface Result {
  winners: number[];
  instant: boolean;
}

/** The face that a number box counts. */
export const faceOf = (box: Box): Face | undefined =>
  ((NUMBER_BOXES as readonly Box[]).indexOf(box) + 1 || undefined) as Face | undefined;

export const isCombination = (box: Box): box is Combination => (COMBINATIONS as readonly Box[]).includes(box);

/** The boxes of a card under these rules, from the top. */
export const boxesOf = (rules: Rules): Box[] =>
  ALL_BOXES.filter((box) => (box === 'doble' || box === 'chance' ? rules[box] : true));

export const openBoxes = (card: Card, rules: Rules): Box[] =>
  boxesOf(rules).filter((box) => card[box] === undefined);

/** The boxes that may be written this turn. */
export const playableBoxes = (card: Card, rules: Rules): Box[] =>
  openBoxes(card, rules).slice(0, rules.obligada ? 1 : undefined);

/** What a pad offers on screen: the boxes that are due, and corrections. */
export const isEditable = (box: Box, card: Card, rules: Rules): boolean =>
  card[box] !== undefined || playableBoxes(card, rules).includes(box);

export const totalOf = (card: Card): number => sum(ALL_BOXES.map((box) => card[box] ?? 0));

export function leadersOf(cards: readonly Card[]): number[] {
  const totals = cards.map(totalOf);
  return [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals));
}

/** The result on totals, once every card is full. */
export const resultOf = (cards: readonly Card[], rules: Rules): Result | null =>
  cards.some((card) => openBoxes(card, rules).length) ? null : { winners: leadersOf(cards), instant: false };
