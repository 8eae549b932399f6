import { createGame } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pausesAfter } from '../../../server/dist/server/src/rooms/pauses.js';
import { faces } from '../../support/games.js';

test('a computer leaves time for a throw, a combination and, longest, five alike', () => {
  const dice = faces('66662 6 44422 12346');
  const game = createGame({ seats: [{ name: 'Ana' }], rollDie: () => dice.shift() });
  const after = (play) => (play(), pausesAfter(game.save()));
  const pauses = [
    () => game.roll(),
    () => [0, 1, 2, 3].forEach((die) => game.hold(die)),
    () => game.roll(),
    () => game.score('generala'),
    () => game.roll() && game.score('full'),
    () => game.roll() && game.score('ones'),
  ].map(after);
  assert.deepEqual(pauses, [2, 1, 4, 4, 2, 1]);
});
