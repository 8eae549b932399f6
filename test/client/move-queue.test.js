import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { Refused } from '../../dist/client/request.js';
import { MoveQueue } from '../../dist/client/move-queue.js';

/** A queue on a server that answers when the test says. A move is due until it is in `room.made`. */
function queueOnFakeServer() {
  const [room, requests, doubts, outcomes] = [{ made: [] }, [], [], {}];
  const queue = new MoveQueue({
    game: () => room,
    send: (move) => new Promise((resolve, reject) => requests.push({ move, resolve, reject })),
    onDoubt: (cause) => doubts.push(cause),
    onSettled: () => {},
  });
  return {
    queue,
    room,
    doubts,
    outcomes,
    sent: () => requests.map(({ move }) => move.name),
    add(type, name = type) {
      queue.add({ move: { type, name }, isDue: ({ made }) => !made.includes(name) }).then(
        () => (outcomes[name] = 'done'),
        ({ message }) => (outcomes[name] = message),
      );
    },
    answer(error) {
      requests.at(-1)[error ? 'reject' : 'resolve'](error);
      return settled();
    },
  };
}

test('moves go one at a time, in order', async () => {
  const { add, answer, sent, outcomes } = queueOnFakeServer();
  add('roll');
  add('score');
  assert.deepEqual(sent(), ['roll']);
  await answer();
  assert.deepEqual([sent(), outcomes], [['roll', 'score'], { roll: 'done' }]);
});

test('a hold replaces one that waits, but not one that is on its way', async () => {
  const { add, answer, sent, outcomes } = queueOnFakeServer();
  for (const name of ['first', 'second', 'third']) add('hold', name);
  await answer();
  await answer();
  assert.deepEqual(
    [sent(), Object.values(outcomes)],
    [
      ['first', 'third'],
      ['done', 'done', 'done'],
    ],
  );
});

const DOUBTS = {
  'a lost answer': new Error('offline'),
  'a conflict': new Refused(409, 'version'),
  'a limit': new Refused(429, 'slow down'),
};

for (const [what, error] of Object.entries(DOUBTS)) {
  test(`after ${what} nothing is sent until the room has been read, and then the move goes again`, async () => {
    const { queue, add, answer, sent, doubts } = queueOnFakeServer();
    add('roll');
    await answer(error);
    add('score');
    assert.deepEqual([sent(), doubts], [['roll'], [error]]);
    queue.resume();
    assert.deepEqual(sent(), ['roll', 'roll']);
  });
}

test('a move that arrived though its answer was lost is not made twice', async () => {
  const { queue, room, add, answer, sent, outcomes } = queueOnFakeServer();
  add('roll');
  await answer(new Error('offline'));
  room.made.push('roll');
  queue.resume();
  await settled();
  assert.deepEqual([sent(), outcomes], [['roll'], { roll: 'done' }]);
});

test('a refused move is rejected, and the next one goes', async () => {
  const { add, answer, sent, outcomes } = queueOnFakeServer();
  add('start');
  add('rename');
  await answer(new Refused(403, 'not the host'));
  assert.deepEqual([sent(), outcomes], [['start', 'rename'], { start: 'the server refused: not the host' }]);
});

test('reading the room while a move is on its way does not send it again', () => {
  const { queue, add, sent } = queueOnFakeServer();
  add('roll');
  queue.resume();
  assert.deepEqual(sent(), ['roll']);
});

test('a move waits until the room shows it, though its answer has yet to come', () => {
  const { queue, room, add } = queueOnFakeServer();
  add('roll');
  assert.equal(queue.waiting('roll', room).length, 1);
  assert.equal(queue.waiting('roll', { made: ['roll'] }).length, 0);
});

test('leaving rejects every move, and a late answer changes nothing', async () => {
  const { queue, add, answer, sent, outcomes } = queueOnFakeServer();
  add('roll');
  add('score');
  queue.abandon();
  await answer();
  const left = 'the game was left before the move was made';
  assert.deepEqual([sent(), outcomes], [['roll'], { roll: left, score: left }]);
});
