import assert from 'node:assert/strict';
import { test } from 'node:test';
import { roomIdIn } from '../../../dist/features/rooms/room-code.js';

test('a code is found however it is spaced, and whatever is said around it', () => {
  const link = 'https://example.com/?table=7&generala-room=BCDF2345GHJK';
  for (const text of [
    ' bcdf 2345-ghjk ',
    'The code is BCDF-2345-GHJK, see you at 8',
    `${link}#top`,
    `${link}&lang=es`,
    `${link} Come and play.`,
    `${link}%20Come%20and%20play.`,
    `Come and play (${link}).\nBring dice`,
  ])
    assert.equal(roomIdIn(text), 'BCDF2345GHJK', text);
});

test('a code with a sign too few, too many or wrong is no code', () => {
  for (const text of [
    'BCDF-2345-GHJ',
    'BCDF-2345-GHJKM',
    'BCDF-2345-GHJA',
    '?generala-room=BCDF2345GHJ&b=1',
    '',
  ])
    assert.equal(roomIdIn(text), undefined, text);
});
