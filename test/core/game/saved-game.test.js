import { expect } from 'chai';
import { describe, it } from 'node:test';
import { createGame } from '../../../dist/engine.js';
import { faces } from '../../support/games.js';
import { readFixture } from '../../support/node/files.js';

const text = readFixture('game-v1.json');

describe('a saved game', () => {
  it('opens from version 1, whole', () => {
    const game = createGame();
    game.load(text);
    expect(game.save()).to.eql({ ...JSON.parse(text), id: '13uztf60ky52ta', startedAt: null });
    expect(game.state).to.deep.include({
      phase: 'roll2',
      round: 2,
      dice: faces('66125'),
      held: [true, true, false, false, false],
      cards: [{ full: 30 }, { escalera: 25 }],
    });
  });

  it('opens with a byte-order mark and CRLF', () => {
    const game = createGame();
    game.load(`\ufeff${text.replaceAll('\n', '\r\n')}`);
    expect(game.state.totals).to.eql([30, 25]);
  });

  const edited = (edit) => {
    const record = JSON.parse(text);
    edit(record);
    return record;
  };
  const refused = {
    'cut off': [text.slice(0, 200), /cut off or is not JSON/],
    'over 1 MB': ['['.repeat(1_000_001), /over 1 MB/],
    'over 1 MB in bytes only': [edited((r) => (r.seats[0].name = '李'.repeat(400_000))), /over 1 MB/],
    missing: [undefined, /a record must be an object/],
    newer: [edited((r) => (r.version = 2)), /version, 2, is newer/],
    'of another format': [edited((r) => (r.format = 'chess')), /format must be generala-game/],
    'with a 7': [edited((r) => (r.turns[0].throws[0].dice[4] = 7)), /turn 1: dice must be five faces/],
    'with a held die changed': [
      edited((r) => (r.turns[0].throws[1].dice[0] = 1)),
      /turn 1: a held die changed/,
    ],
    'with four rolls': [edited((r) => r.turns[0].throws.push(...r.turns[0].throws)), /1 to 3 rolls/],
    'with a box written twice': [edited((r) => (r.turns[2].box = 'full')), /turn 3: box must be one of/],
    'with a turn left open': [
      edited((r) => (r.turns[0].box = null)),
      /turn 2: the turn before it has no box/,
    ],
    'out of Obligada’s order': [edited((r) => (r.rules.obligada = true)), /turn 1: box must be one of ones,/],
    'played on after the end': [
      edited((r) => r.turns[1].throws[0].dice.fill(2)),
      /turn 2: the game was already over/,
    ],
    'with no seats': [edited((r) => (r.seats = [])), /1 to 12 seats/],
    'with an unknown level': [edited((r) => (r.seats[1].level = 'god')), /a level must be one of/],
  };
  for (const [name, [record, cause]] of Object.entries(refused)) {
    it(`is refused when ${name}, and the current game stays`, () => {
      const game = createGame();
      game.roll();
      const before = game.state;
      expect(() => game.load(record)).to.throw(cause);
      expect(game.state).to.eql(before);
    });
  }
});
