import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { createActor, SimulatedClock } from 'xstate';
import { Refused } from '../../../dist/features/rooms/client/api.js';
import { connectionMachine } from '../../../dist/features/rooms/client/connection.js';

/** A running connection that has made its first poll, on a server and a page that the test controls. */
async function connect(changes) {
  const world = {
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
      world.polls.push(isArrival);
      if (world.error) throw world.error;
      return world.version;
    },
    openStream(send) {
      const stream = { send, isOpen: true };
      world.streams.push(stream);
      return () => (stream.isOpen = false);
    },
    watchPage(send) {
      world.page = send;
      return () => (world.page = undefined);
    },
    isHidden: () => world.isHidden,
  };
  const clock = new SimulatedClock();
  const actor = createActor(connectionMachine, { input: transport, clock });
  actor.on('status', ({ isConnected }) => world.statuses.push(isConnected));
  actor.start();
  const wait = (milliseconds) => (clock.increment(milliseconds), settled());
  await wait(0);
  return {
    world,
    actor,
    wait,
    state: () => actor.getSnapshot().value.server,
    openStreams: () => world.streams.filter(({ isOpen }) => isOpen).length,
    stream: (type = 'message') =>
      world.streams.at(-1).send({ type: `stream.${type}`, version: world.version }),
  };
}

async function live() {
  const connection = await connect();
  connection.stream();
  await connection.wait(4000);
  return connection;
}

test('the first poll is an arrival, and opens a stream', async () => {
  const { world, state, openStreams } = await connect();
  assert.deepEqual([state(), world.polls, world.statuses, openStreams()], ['polling', [true], [true], 1]);
});

test('with a stream that keeps up, it polls only every 15 seconds', async () => {
  const { world, state, wait } = await live();
  await wait(14_999);
  assert.deepEqual([state(), world.polls], ['live', [true, false]]);
  await wait(1);
  assert.deepEqual([state(), world.polls.length, world.streams.length], ['live', 3, 1]);
});

test('a stream that fell behind in silence is replaced', async () => {
  const { world, state, wait, openStreams } = await live();
  world.version++;
  await wait(15_000);
  assert.deepEqual([state(), world.streams.length, openStreams()], ['polling', 2, 1]);
});

test('a stream that never works leaves it connected, and polling every 4 seconds', async () => {
  const { world, wait, stream } = await connect();
  for (let round = 0; round < 3; round++) {
    stream('error');
    await wait(4000);
  }
  assert.deepEqual(world.statuses, [true, true, true, true]);
});

test('a working stream that breaks is a lost connection, which the next poll mends', async () => {
  const { world, state, wait, stream, openStreams } = await live();
  stream('error');
  assert.deepEqual([state(), world.statuses.at(-1), openStreams()], ['retrying', false, 0]);
  await wait(400);
  assert.deepEqual([world.statuses.at(-1), openStreams()], [true, 1]);
});

test('retries wait twice as long each time, up to 5 seconds', async () => {
  const { world, wait } = await connect({ error: new Error('offline') });
  for (const longest of [400, 800, 1600, 3200, 5000, 5000]) {
    const before = world.polls.length;
    await wait(longest / 2 - 1);
    assert.equal(world.polls.length, before);
    await wait(longest / 2 + 1);
    assert.equal(world.polls.length, before + 1);
  }
});

test('a poll that fails is still the arrival when it is made again', async () => {
  const { world, wait } = await connect({ error: new Error('offline') });
  world.error = undefined;
  await wait(400);
  await wait(4000);
  assert.deepEqual(world.polls, [true, true, false]);
});

test('coming back online asks at once', async () => {
  const { world, wait } = await connect({ error: new Error('offline') });
  world.error = undefined;
  world.page({ type: 'check' });
  await wait(0);
  assert.deepEqual(world.statuses, [false, true]);
});

test('a hidden page gives up its stream, and arrives again when it is seen', async () => {
  const { world, wait, openStreams } = await live();
  const setHidden = (isHidden) => (
    (world.isHidden = isHidden),
    world.page({ type: 'visibilityChange' }),
    wait(0)
  );
  await setHidden(true);
  assert.deepEqual([openStreams(), world.polls.at(-1)], [0, false]);
  await setHidden(false);
  assert.deepEqual([openStreams(), world.polls.at(-1)], [1, true]);
});

test('a room that does not exist is not asked for again', async () => {
  const { world, state, wait } = await connect({ error: new Refused(404, 'no such room') });
  await wait(60_000);
  assert.deepEqual([state(), world.polls.length, world.statuses], ['gone', 1, [false]]);
});

test('a poll that was overtaken decides nothing', async () => {
  const { world, actor, state, wait } = await live();
  const polled = wait(15_000);
  actor.send({ type: 'lose' });
  await polled;
  assert.deepEqual([state(), world.statuses.at(-1)], ['retrying', false]);
});

test('once stopped it has no stream, timer or listener', async () => {
  const { world, actor, wait, openStreams } = await live();
  actor.stop();
  await wait(60_000);
  assert.deepEqual([openStreams(), world.polls.length, world.page], [0, 2, undefined]);
});
