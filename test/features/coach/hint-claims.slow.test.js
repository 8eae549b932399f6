import { expect } from 'chai';
import { describe, it } from 'node:test';
import { hintAt } from '../../../dist/core/strategy/hint.js';
import { SolverTables } from '../../../dist/core/strategy/solver-tables.js';
import { createSolver, resolveRules, scoreBox } from '../../../dist/engine.js';
import { boxesUnder } from '../../support/games.js';
import { checkClaims, CLAIMS, playable, sentencesOf } from '../../support/hint-claims.js';
import { seededIntegers } from '../../support/random.js';

const LONGEST_HINT = 135;

const THROWS_PER_TURN = 12;

/** Each die may repeat the one before, so that combinations are common. */
function anyDice(below) {
  const dice = [below(6) + 1];
  while (dice.length < 5) dice.push(below(4) ? below(6) + 1 : dice.at(-1));
  return dice;
}

function anyCard(below, rules, turns) {
  const card = {};
  for (let turn = 0; turn < turns; turn++) {
    const open = playable(card, rules);
    const box = open[below(open.length)];
    const tries = box === 'generala' ? 60 : 6;
    const offer = () => scoreBox(box, { cards: [card], seat: 0, dice: anyDice(below), roll: 3 }, rules);
    card[box] = Math.max(...Array.from({ length: tries }, offer));
  }
  return card;
}

/** Throws in every round of several games. */
function* positions(below, rules, seats, games) {
  const rounds = boxesUnder(rules).length;
  for (let turn = 0; turn < games * rounds; turn++) {
    const seat = below(seats);
    const turnsOf = (each) => (turn % rounds) + (each < seat ? 1 : 0);
    const cards = Array.from({ length: seats }, (_, each) => anyCard(below, rules, turnsOf(each)));
    for (let index = 0; index < THROWS_PER_TURN; index++) {
      yield { cards, seat, dice: anyDice(below), roll: (index % 3) + 1 };
    }
  }
}

describe('the words of a hint', () => {
  it('are true, and fit a phone in every language, in thousands of positions', async () => {
    const house = { chance: true, doble: false, numberServida: true, fiveAsFull: true, instantWin: false };
    // A table that is not `ready` has not solved for winning, as at a first hint.
    const tables = [
      { options: {}, seats: 1, games: 4 },
      { options: {}, seats: 2, games: 5, ready: true },
      { options: {}, seats: 4, games: 3, ready: true },
      { options: { preset: 'obligada' }, seats: 2, games: 2, ready: true },
      { options: { preset: 'puerto-rican' }, seats: 3, games: 3 },
      { options: { straights: 'any', pokerPoints: 120 }, seats: 1, games: 2 },
      { options: house, seats: 2, games: 3 },
    ];
    const below = seededIntegers(2718);
    const checked = new Set();
    let count = 0;
    for (const { options, seats, games, ready } of tables) {
      const rules = resolveRules(options);
      const tables = SolverTables.for(rules);
      const solvers = { points: createSolver(rules), win: createSolver(rules, 'win') };
      if (ready) await tables.win.prepare();
      for (const position of positions(below, rules, seats, games)) {
        const hint = await hintAt(tables, position);
        const hints = sentencesOf(hint, position, rules);
        const playsToWin = seats > 1 && !hint.isForPointsOnly;
        const claims = await checkClaims(hints[0], position, rules, solvers, playsToWin).catch((error) => {
          throw new Error(`${hints[0].join(' ')} ${JSON.stringify([options, position])}: ${error.message}`);
        });
        for (const claim of claims) checked.add(claim);
        for (const text of hints.map((sentences) => sentences.join(' '))) {
          expect(text.length, text).to.be.at.most(LONGEST_HINT);
          expect(text).not.to.match(/[{}]|undefined|NaN/);
        }
        count++;
      }
    }
    expect(count).to.be.above(2500);
    expect([...checked]).to.have.members(CLAIMS);
  });
});
