import { combinationOdds, createSolver, createStrategy, scoreBox } from 'generala-widget/engine';
import { instantWinBox } from '../../dist/core/rules/scoring.js';

const NUMBERS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];
const EXAMPLES = { escalera: '23456', full: '44422', poker: '66663', generala: '55555', doble: '33333' };
const COMMON_ROLLS = '11346 23566 22556 11224 22246 15666 23445 12346 22333 12345 11115 36666'.split(' ');
const ALL_ROLLS = 6 ** 5;

const facesOf = (text) => [...text].map(Number);
const combinationsOf = (rules) => Object.keys(EXAMPLES).filter((box) => box !== 'doble' || rules.doble);
const opening = (dice) => ({ cards: [{}], seat: 0, dice, roll: 1 });

/** The 252 different first rolls, each with the number of ways to throw it. */
const FIRST_ROLLS = (() => {
  const rolls = new Map();
  for (let index = 0; index < ALL_ROLLS; index++) {
    const dice = [...index.toString(6).padStart(5, '0')].map((digit) => Number(digit) + 1).sort();
    rolls.set(String(dice), { dice, ways: (rolls.get(String(dice))?.ways ?? 0) + 1 });
  }
  return [...rolls.values()];
})();

/** What each combination pays, and how often it comes. */
export function combinations(rules) {
  const inAnyOrder = { ...rules, obligada: false };
  return combinationsOf(rules).map((box) => {
    const card = box === 'doble' ? { generala: rules.generalaPoints } : {};
    const pointsOf = (dice, roll) => scoreBox(box, { cards: [card], seat: 0, dice, roll }, inAnyOrder);
    const dice = facesOf(EXAMPLES[box]);
    const ways = FIRST_ROLLS.reduce((sum, roll) => sum + (pointsOf(roll.dice, 1) ? roll.ways : 0), 0);
    return {
      box,
      dice,
      armada: pointsOf(dice, 2),
      servida: pointsOf(dice, 1),
      wins: box === instantWinBox(card, rules),
      inOneRoll: ways / ALL_ROLLS,
      inATurn: combinationOdds(inAnyOrder, card)[box],
    };
  });
}

const moveName = (move) => move.box ?? String([...move.keep].sort());

/** How far the café's move falls short of the best, for every first roll that leaves a choice. */
async function cafeErrors(rules, solver, signal) {
  const cafe = createStrategy('classic', rules);
  const errors = [];
  for (const { dice, ways } of FIRST_ROLLS) {
    if (rules.instantWin && new Set(dice).size === 1) continue;
    const ranking = await solver.rankMoves(opening(dice), signal);
    const played = await cafe.choose(opening(dice));
    const { value } = ranking.find(({ move }) => moveName(move) === moveName(played));
    const cost = ranking[0].value - value;
    if (cost > 1e-4) errors.push({ dice, played, best: ranking[0].move, cost, share: ways / ALL_ROLLS });
  }
  return errors.sort((a, b) => b.cost - a.cost);
}

/** How many dice are alike, whatever their faces: 4-4-4-2-2 is "2,3". */
const patternOf = (dice) =>
  String([...new Set(dice)].map((face) => dice.filter((die) => die === face).length).sort());

/** Errors that differ only in their faces teach one lesson, so the costliest speaks for them. */
export function oneOfEachKind(errors) {
  const kindOf = ({ dice, played, best }) =>
    [dice, played.keep ?? [], best.keep ?? []].map(patternOf).join(' ') + played.type + best.type;
  return errors.filter((error) => error === errors.find((other) => kindOf(other) === kindOf(error)));
}

/** All that the solver says about the first turn of a game played for points. */
export async function strategy(rules, signal) {
  const solver = createSolver(rules);
  const par = await solver.expectedPoints({}, signal);

  const openings = [];
  for (const dice of COMMON_ROLLS.map(facesOf)) {
    const [best, next] = await solver.rankMoves(opening(dice), signal);
    openings.push({ dice, best: best.move, next: next.move, cost: best.value - next.value });
  }

  const scratches = [];
  const boxes = [...NUMBERS, ...combinationsOf(rules), ...(rules.chance ? ['chance'] : [])];
  for (const box of rules.obligada ? [] : boxes) {
    scratches.push({ box, cost: par - (await solver.expectedPoints({ [box]: 0 }, signal)) });
  }
  scratches.sort((a, b) => a.cost - b.cost);

  return { par, openings, scratches, errors: await cafeErrors(rules, solver, signal) };
}
