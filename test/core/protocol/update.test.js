import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readUpdate } from '../../../dist/core/protocol/update.js';

const turn = (box) => ({ throws: [{ dice: [1, 1, 2, 3, 6], held: Array(5).fill(false) }], box });

const WHOLE = {
  id: 'BCDFBCDFBCDF',
  version: 5,
  status: 'playing',
  record: {
    format: 'generala-game',
    version: 1,
    rules: {},
    seats: [{ name: 'Ana' }, { name: 'Beto' }],
    turns: [turn('ones'), turn(null)],
    assisted: false,
  },
  commitment: 'a'.repeat(64),
  secret: null,
  salts: ['', ''],
  members: ['a', 'b'].map((key) => ({ key, away: false, standIn: false })),
  host: 0,
  overdue: false,
  next: null,
};

const known = readUpdate(WHOLE);
const UPDATE = { version: 6, cursor: '2.x', from: 1, turns: [turn('twos')] };

test('an update replaces the turns from its place on, and leaves the rest', () => {
  assert.deepEqual(readUpdate(UPDATE, known), {
    ...known,
    version: 6,
    cursor: '2.x',
    record: { ...known.record, turns: [turn('ones'), turn('twos')] },
  });
});

test('an update that does not fit what is known is refused with its cause', () => {
  assert.throws(() => readUpdate({ ...UPDATE, from: 3 }, known), /from must be a whole number from 0 to 2/);
  assert.throws(() => readUpdate({ ...UPDATE, from: 0 }), /room must be a room/);
  assert.throws(() => readUpdate({ ...UPDATE, from: 2 }, known), /turn 3: the turn before it has no box/);
  assert.throws(() => readUpdate({ ...UPDATE, turns: 'ab' }, known), /turns must be a list/);
  assert.throws(
    () => readUpdate({ ...UPDATE, cursor: 'x'.repeat(65) }, known),
    /cursor must be a short text/,
  );
});
