import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { createActor, SimulatedClock } from 'xstate';
import { connectionMachine } from '../../dist/client/connection.js';
import { isRefused, Refused } from '../../dist/client/request.js';

/** A running connection that has made its first poll, on a server and a page that the test controls. */
async function connect(changes, transportChanges) {
  const fake = {
    version: 1,
    error: undefined,
    isHidden: false,
    polls: [],
    streams: [],
    statuses: [],
    ...changes,
  };
  const transport = {
    async poll(isArrival) {
      fake.polls.push(isArrival);
      if (fake.error) throw fake.error;
      return fake.version;
    },
    openStream(send) {
      const stream = { send, isOpen: true };
      fake.streams.push(stream);
      return () => (stream.isOpen = false);
    },
    watchPage(send) {
      fake.page = send;
      return () => (fake.page = undefined);
    },
    isHidden: () => fake.isHidden,
    isFinal: (cause) => isRefused(cause, 404),
    ...transportChanges,
  };
  const clock = new SimulatedClock();
  const actor = createActor(connectionMachine, { input: transport, clock });
  actor.on('status', ({ isConnected }) => fake.statuses.push(isConnected));
  actor.start();
  const wait = (milliseconds) => (clock.increment(milliseconds), settled());
  await wait(0);
  return {
    fake,
    actor,
    wait,
    state: () => actor.getSnapshot().value.server,
    openStreams: () => fake.streams.filter(({ isOpen }) => isOpen).length,
    stream: (type = 'message') => fake.streams.at(-1).send({ type: `stream.${type}`, version: fake.version }),
  };
}

async function live() {
  const connection = await connect();
  connection.stream();
  await connection.wait(4000);
  return connection;
}

test('the first poll is an arrival, and opens a stream', async () => {
  const { fake, state, openStreams } = await connect();
  assert.deepEqual([state(), fake.polls, fake.statuses, openStreams()], ['polling', [true], [true], 1]);
});

test('with a stream that keeps up, it polls only every 15 seconds', async () => {
  const { fake, state, wait } = await live();
  await wait(14_999);
  assert.deepEqual([state(), fake.polls], ['live', [true, false]]);
  await wait(1);
  assert.deepEqual([state(), fake.polls.length, fake.streams.length], ['live', 3, 1]);
});

test('a stream that fell behind in silence is replaced', async () => {
  const { fake, state, wait, openStreams } = await live();
  fake.version++;
  await wait(15_000);
  assert.deepEqual([state(), fake.streams.length, openStreams()], ['polling', 2, 1]);
});

test('a stream that never works leaves it connected, and polling every 4 seconds', async () => {
  const { fake, wait, stream } = await connect();
  for (let round = 0; round < 3; round++) {
    stream('error');
    await wait(4000);
  }
  assert.deepEqual(fake.statuses, [true, true, true, true]);
});

test('a working stream that breaks is a lost connection, which the next poll restores', async () => {
  const { fake, state, wait, stream, openStreams } = await live();
  stream('error');
  assert.deepEqual([state(), fake.statuses.at(-1), openStreams()], ['retrying', false, 0]);
  await wait(400);
  assert.deepEqual([fake.statuses.at(-1), openStreams()], [true, 1]);
});

test('retries wait twice as long each time, up to 5 seconds', async () => {
  const { fake, wait } = await connect({ error: new Error('offline') });
  for (const longest of [400, 800, 1600, 3200, 5000, 5000]) {
    const before = fake.polls.length;
    await wait(longest / 2 - 1);
    assert.equal(fake.polls.length, before);
    await wait(longest / 2 + 1);
    assert.equal(fake.polls.length, before + 1);
  }
});

test('a poll that fails is still the arrival when it is made again', async () => {
  const { fake, wait } = await connect({ error: new Error('offline') });
  fake.error = undefined;
  await wait(400);
  await wait(4000);
  assert.deepEqual(fake.polls, [true, true, false]);
});

test('coming back online asks at once', async () => {
  const { fake, wait } = await connect({ error: new Error('offline') });
  fake.error = undefined;
  fake.page({ type: 'check' });
  await wait(0);
  assert.deepEqual(fake.statuses, [false, true]);
});

test('a hidden page gives up its stream, and arrives again when it is seen', async () => {
  const { fake, wait, openStreams } = await live();
  const setHidden = (isHidden) => (
    (fake.isHidden = isHidden),
    fake.page({ type: 'visibilityChange' }),
    wait(0)
  );
  await setHidden(true);
  assert.deepEqual([openStreams(), fake.polls.at(-1)], [0, false]);
  await setHidden(false);
  assert.deepEqual([openStreams(), fake.polls.at(-1)], [1, true]);
});

test('a room that does not exist is not asked for again', async () => {
  const { fake, state, wait } = await connect({ error: new Refused(404, 'no such room') });
  await wait(60_000);
  assert.deepEqual([state(), fake.polls.length, fake.statuses], ['gone', 1, [false]]);
});

test('a poll that was overtaken decides nothing', async () => {
  const { fake, actor, state, wait } = await live();
  const polled = wait(15_000);
  actor.send({ type: 'lose' });
  await polled;
  assert.deepEqual([state(), fake.statuses.at(-1)], ['retrying', false]);
});

test('once stopped it has no stream, timer or listener', async () => {
  const { fake, actor, wait, openStreams } = await live();
  actor.stop();
  await wait(60_000);
  assert.deepEqual([openStreams(), fake.polls.length, fake.page], [0, 2, undefined]);
});

test('a game with no stream is asked for only when it may have changed, or until the server answers', async () => {
  const { fake, actor, wait, state } = await connect({}, { openStream: undefined });
  await wait(600_000);
  assert.deepEqual([state(), fake.polls.length], ['resting', 1]);
  fake.error = new Error('offline');
  actor.send({ type: 'check' });
  await wait(0);
  fake.error = undefined;
  await wait(400);
  assert.deepEqual([state(), fake.statuses], ['resting', [true, false, true]]);
});
