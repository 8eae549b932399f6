import assert from 'node:assert/strict';
import { test } from 'node:test';
import { standingText } from '../../dist/ui/texts/standing-text.js';
import { standingEnglish } from '../../dist/ui/texts/standing.js';
import { addEnglish, Words } from '../../dist/ui/texts/words.js';

addEnglish(standingEnglish);

/** For a total of 150, with so many players below it, level with it and above it. */
function textAmong(below, level, above) {
  const spread = [below, level, above].map((count, index) => ({ total: 149 + index, count }));
  const you = { rank: above + 1, total: 150 };
  return standingText(new Words('en'), { players: below + level + above, spread, you });
}

test('a standing counts only lower totals, and is rounded down', () => {
  assert.equal(textAmong(1010, 20, 174), 'Better than 83% of 1,204 players.');
  assert.equal(textAmong(9999, 1, 0), 'First place. Better than 99% of 10,000 players.');
  assert.equal(textAmong(29, 70, 1), 'Better than 29% of 100 players.');
});

test('someone who beat under one in a hundred is told their place', () => {
  assert.equal(textAmong(0, 2, 3), 'Place 4 of 5 players.');
  assert.equal(textAmong(0, 1, 0), 'Nobody else has finished yet.');
});

test('a hidden player, who is not counted, is never placed beyond the last', () => {
  assert.equal(textAmong(0, 0, 3), 'Place 4 of 4 players.');
  assert.equal(textAmong(0, 0, 0), 'Nobody else has finished yet.');
});
