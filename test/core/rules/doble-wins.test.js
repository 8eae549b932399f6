import { expect } from 'chai';
import { describe, it } from 'node:test';
import { createGame, reviewGame } from '../../../dist/engine.js';
import { scripted } from '../../support/games.js';

const GENERALA_ON_SECOND_ROLL = '12346 55555';

/** A game for one, in which each turn is `[rolls, box]`. */
function played(rules, script, ...turns) {
  const game = createGame({ rules: { dobleWins: true, ...rules }, rollDie: scripted(script) });
  for (const [rolls, box] of turns) {
    for (let roll = 0; roll < rolls; roll++) expect(game.roll()).to.equal(true);
    if (box) expect(game.score(box)).to.equal(true);
  }
  return game;
}

const servedDoble = (rules) => played(rules, `${GENERALA_ON_SECOND_ROLL} 33333`, [2, 'generala'], [1]);

describe('a served Doble under dobleWins', () => {
  for (const instantWin of [true, false]) {
    it(`wins for a person with instantWin ${instantWin}, and nothing is written`, () => {
      expect(servedDoble({ instantWin }).state).to.deep.include({
        phase: 'instantWin',
        cards: [{ generala: 50 }],
        result: { winners: [0], instant: true },
      });
    });
  }

  it('wins for a computer', async () => {
    const game = createGame({
      rules: { dobleWins: true, instantWin: false },
      seats: [{}, { level: 'classic' }],
      rollDie: scripted('12346 55555 12346 33333'),
    });
    for (const box of ['ones', 'twos']) {
      game.roll();
      game.score(box);
      await game.settled();
    }
    expect(game.state).to.deep.include({ totals: [3, 60], result: { winners: [1], instant: true } });
  });

  const ordinary = {
    'the rule off': () => servedDoble({ dobleWins: false }),
    'no Doble box': () => servedDoble({ doble: false }),
    'Generala scratched': () => played({}, '12346 33333', [1, 'generala'], [1]),
    'Generala open': () => played({ instantWin: false }, '33333', [1]),
    'Doble scratched': () =>
      played({}, `12346 ${GENERALA_ON_SECOND_ROLL} 33333`, [1, 'doble'], [2, 'generala'], [1]),
    'Doble scored': () =>
      played({}, `${GENERALA_ON_SECOND_ROLL.repeat(2)} 33333`, [2, 'generala'], [2, 'doble'], [1]),
    'a second roll': () => played({}, GENERALA_ON_SECOND_ROLL.repeat(2), [2, 'generala'], [2]),
  };
  for (const [name, play] of Object.entries(ordinary)) {
    it(`is an ordinary roll with ${name}`, () => {
      const game = play();
      expect([game.state.result, game.score('poker')]).to.eql([null, true]);
    });
  }

  it('is still a win after saving and loading, and no save plays on from it', () => {
    const [game, copy] = [servedDoble(), createGame()];
    const saved = game.save();
    copy.load(JSON.stringify(saved));
    expect(copy.state).to.eql(game.state);
    saved.turns[1].box = 'doble';
    expect(() => copy.load(saved)).to.throw(/already over/);
  });

  it('is reviewed as its points', async () => {
    const [won, playedOn] = await Promise.all(
      [true, false].map((dobleWins) => reviewGame(servedDoble({ dobleWins }).save())),
    );
    expect(won.seats[0].total).to.equal(playedOn.seats[0].total).and.to.be.above(150);
  });
});
