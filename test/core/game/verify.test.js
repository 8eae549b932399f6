import { expect } from 'chai';
import { describe, it } from 'node:test';
import { createGame, verifyGame } from '../../../dist/engine.js';
import { BOXES } from '../../support/games.js';

/** A whole game for two people. Each turn has three rolls, and `held` stays from the first. */
function played(options, held = []) {
  const game = createGame({ seats: [{}, {}], rules: { instantWin: false }, ...options });
  while (!game.state.result) {
    game.roll();
    for (const die of held) game.hold(die);
    game.roll();
    game.roll();
    BOXES.some((box) => game.score(box));
  }
  return game;
}

const complaintAbout = (record) =>
  verifyGame(record).then(
    () => 'accepted',
    ({ message }) => message,
  );

describe('the dice of a seed', () => {
  // The first seat's first turn and the second seat's last, as the function in docs/daily.md deals them.
  const PROMISED = {
    'daily:2026-12-25': '31426 44364 41141 46562 56434 51445',
    'club:2027-01-01': '34114 12333 36445 51413 41611 21563',
    'ñ🎲': '63465 56351 24516 24423 32442 45452',
  };

  for (const [seed, faces] of Object.entries(PROMISED)) {
    it(`are as promised for ${seed}`, () => {
      const { turns } = played({ seed }).save();
      const throws = [...turns[0].throws, ...turns[21].throws];
      expect(throws.map(({ dice }) => dice.join('')).join(' ')).to.equal(faces);
    });
  }
});

describe('verifyGame', () => {
  it('gives the state of an honest game with held dice, from a record or its text', async () => {
    const game = played({ seed: 'club' }, [0, 3]);
    expect(game.save().turns[0].throws[0].held).to.deep.equal([true, false, false, true, false]);
    expect(await verifyGame(game.save())).to.deep.equal(game.state);
    expect(await verifyGame(JSON.stringify(game.save()))).to.deep.equal(game.state);
  });

  it('accepts an unfinished game, and does not play on for the computer', async () => {
    const record = played({ seed: 'club' }).save();
    const seats = [{}, { level: 'classic' }];
    const state = await verifyGame({ ...record, seats, turns: record.turns.slice(0, 1) });
    expect(state).to.include({ result: null, round: 1, seat: 1, roll: 0 });
  });

  it('names the turn, the roll and the die that was changed', async () => {
    const record = played({ seed: 'club' }).save();
    const { dice } = record.turns[4].throws[1];
    dice[2] = (dice[2] % 6) + 1;
    expect(await complaintAbout(record)).to.match(/turn 5, roll 2.*die 3/);
  });

  it('refuses a held die that changed', async () => {
    const record = played({ seed: 'club' }, [0]).save();
    const { dice } = record.turns[2].throws[2];
    dice[0] = (dice[0] % 6) + 1;
    expect(await complaintAbout(record)).to.match(/turn 3/);
  });

  it('refuses a box written twice', async () => {
    const record = played({ seed: 'club' }).save();
    record.turns[2].box = record.turns[0].box;
    expect(await complaintAbout(record)).to.match(/turn 3/);
  });

  it("refuses dice that are not the seed's", async () => {
    expect(await complaintAbout(played({ seed: 'club', rollDie: () => 6 }).save())).to.match(
      /turn 1, roll 1/,
    );
  });

  it('refuses a game with no seed', async () => {
    expect(await complaintAbout(played({}).save())).to.match(/seed/);
  });

  it('rejects, and never throws, what is no record', async () => {
    for (const junk of [undefined, null, 7, '{', {}, []])
      expect(await complaintAbout(junk)).not.to.equal('accepted');
  });
});
