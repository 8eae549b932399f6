import { expect } from 'chai';
import { describe, it } from 'node:test';
import { hintAt } from '../../../dist/core/strategy/hint.js';
import { findMove, isMistake, judge } from '../../../dist/core/strategy/judge.js';
import { SolverTables } from '../../../dist/core/strategy/solver-tables.js';
import { resolveRules, reviewGame } from '../../../dist/engine.js';
import * as en from '../../../dist/locales/en.js';
import { feedbackOn } from '../../../dist/ui/puzzle/feedback.js';
import { solutionOf } from '../../../dist/ui/puzzle/solution.js';
import { Words } from '../../../dist/ui/texts/words.js';
import { gameBy } from '../../support/coached-games.js';
import { at } from '../../support/games.js';
import { sentencesOf } from '../../support/hint-claims.js';
import { seededIntegers } from '../../support/random.js';

const words = new Words('en', en);

/** What a retry or a drill makes of an answer. */
async function toneOf(tables, position, answer) {
  const puzzle = { rules: tables.model.rules, position };
  return feedbackOn(words, puzzle, await solutionOf(tables, position), { answer }).tone;
}

describe('the coach', () => {
  it('accepts the hint for 3-6-5-6-5 from before and after winning was solved', async () => {
    const tables = SolverTables.for(resolveRules());
    const position = at('36565', 3, {}, {});
    const early = (await hintAt(tables, position)).move;
    await tables.win.prepare();
    const late = (await hintAt(tables, position)).move;
    expect([early.box, late.box]).to.eql(['fives', 'doble']);
    const tones = [];
    for (const box of ['fives', 'doble', 'sixes'])
      tones.push(await toneOf(tables, position, { type: 'score', box }));
    expect(tones).to.eql(['right', 'right', 'wrong']);
  });

  const TABLES = [
    { seats: [{}, { level: 'expert' }], games: 4 },
    { seats: [{}], games: 2 },
    { seats: [{}, { level: 'easy' }, {}], games: 2 },
    { seats: [{}, {}], rules: { preset: 'obligada' }, games: 2 },
    { seats: [{}, { level: 'classic' }], rules: { preset: 'puerto-rican', numberServida: true }, games: 2 },
  ];

  it('calls no hinted move a mistake in whole games, whatever was solved at the time', async () => {
    const below = seededIntegers(18);
    const seen = { forPoints: 0, toWin: 0, ties: 0, traded: 0 };
    for (const { games, ...options } of TABLES) {
      for (let game = 0; game < games; game++) {
        const record = await gameBy({ ...options, seed: `hint ${game}` }, async (position, tables) => {
          // The hint asks the tables whether winning is solved, which depends on how fast the player is.
          const isReady = below(3) > 0;
          const asked = {
            model: tables.model,
            points: tables.points,
            rank: tables.rank.bind(tables),
            win: { isReadyFor: () => isReady, readTurn: tables.win.readTurn.bind(tables.win) },
          };
          const hint = await hintAt(asked, position);
          seen[hint.isForPointsOnly ? 'forPoints' : 'toWin']++;
          expect(await toneOf(tables, position, hint.move), JSON.stringify(position)).to.equal('right');
          if (sentencesOf(hint, position, tables.model.rules)[0].join().includes('About as good')) {
            seen.ties++;
            expect(isMistake(findMove((await judge(tables, position)).options, hint.runnerUp.move))).to.equal(
              false,
            );
          }
          return hint.move;
        });
        const people = (await reviewGame(record)).seats.filter((_, seat) => !record.seats[seat].level);
        for (const { mistakes, traded } of people) {
          expect(mistakes).to.equal(0);
          seen.traded += traded;
        }
      }
    }
    for (const [what, count] of Object.entries(seen)) expect(count, what).to.be.above(5);
  });
});
