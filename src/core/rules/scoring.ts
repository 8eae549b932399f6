import { faceOf, isCombination, type Box, type Card, type Combination } from './card.js';
import { countOf, FACES, handsOf, keyOf, mostAlike, sum, type Face } from './dice.js';
import type { Rules } from './rules.js';

/** The straights that count under these rules, each in the order a player would read it. */
export function straightsOf({ straights, wildAce }: Rules): Face[][] {
  const count = { natural: 2, 'ace-high': 3, any: 6 }[straights];
  const runs = FACES.slice(0, count).map((first) => [...FACES, ...FACES].slice(first - 1, first + 4));
  if (wildAce) runs.push([1, 1, 3, 4, 5]);
  if (wildAce && straights === 'natural') runs.push([1, 3, 4, 5, 6]);
  return runs;
}

/** The straight that these dice make, if it is one that not every table counts. */
export const oddStraightIn = (dice: readonly Face[], rules: Rules): Face[] | undefined =>
  straightsOf(rules)
    .slice(2)
    .find((run) => keyOf(run) === keyOf(dice));

function fits(box: Combination, dice: readonly Face[], card: Card, rules: Rules): boolean {
  const alike = mostAlike(dice);
  switch (box) {
    case 'escalera':
      return alike < (rules.wildAce ? 3 : 2) && straightsOf(rules).map(keyOf).includes(keyOf(dice));
    case 'full':
      return alike === 5 ? rules.fiveAsFull : alike === 3 && new Set(dice).size === 2;
    case 'poker':
      return alike >= 4;
    case 'generala':
      return alike === 5;
    case 'doble':
      return alike === 5 && Boolean(card.generala);
  }
}

/** The points before any bonus. */
export function plainPoints(box: Box, dice: readonly Face[], card: Card, rules: Rules): number {
  if (isCombination(box)) return fits(box, dice, card, rules) ? rules[`${box}Points`] : 0;
  const face = faceOf(box);
  return face ? face * countOf(dice, face) : sum(dice);
}

const canBeServed = (box: Box, rules: Rules): boolean =>
  faceOf(box) ? rules.numberServida : box !== 'chance';

export function servidaBonusOf(box: Box, rules: Rules): number {
  if (box === 'generala') return rules.instantWin ? 0 : rules.generalaServidaBonus;
  return box !== 'doble' && canBeServed(box, rules) ? rules.servidaBonus : 0;
}

/** What writing a box would put on the card. */
export interface Score {
  points: number;
  servida: boolean;
}

export function scoreOf(box: Box, dice: readonly Face[], roll: number, card: Card, rules: Rules): Score {
  const plain = plainPoints(box, dice, card, rules);
  const servida = plain > 0 && roll === 1 && canBeServed(box, rules);
  return { points: servida ? plain + servidaBonusOf(box, rules) : plain, servida };
}

/** The box in which five alike on a first roll would win the game, if there is one. */
export function instantWinBox(card: Card, rules: Rules): 'generala' | 'doble' | undefined {
  if (card.generala === undefined) return rules.instantWin ? 'generala' : undefined;
  const canScoreDoble = rules.doble && card.generala > 0 && card.doble === undefined;
  return rules.dobleWins && canScoreDoble ? 'doble' : undefined;
}

export const canWinInstantly = (card: Card, rules: Rules): boolean =>
  instantWinBox(card, rules) !== undefined;

export const winsInstantly = (dice: readonly Face[], roll: number, card: Card, rules: Rules): boolean =>
  roll === 1 && canWinInstantly(card, rules) && mostAlike(dice) === 5;

/** Every value this box can take on this card: armada first, each kind from the lowest. */
export function possibleScores(box: Box, card: Card, rules: Rules): Score[] {
  const hands = handsOf(5);
  const scores = [2, 1].flatMap((roll) =>
    hands.map((dice) => scoreOf(box, dice, roll, card, rules)).sort((a, b) => a.points - b.points),
  );
  const byPoints = new Map<number, Score>();
  for (const score of scores) if (!byPoints.has(score.points)) byPoints.set(score.points, score);
  return [...byPoints.values()];
}
