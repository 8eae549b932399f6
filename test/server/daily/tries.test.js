import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { test } from 'node:test';
import {
  assertCause,
  faceDealt,
  fromBox,
  isFinished,
  useRankedServers,
  userToken,
  withHolds,
} from '../../support/node/ranked.js';
import { DAY } from '../../support/node/server.js';

const { clock, start, dealWith, rowsIn } = useRankedServers();

const ROLL = { type: 'roll' };
const ANA = userToken({ sub: 'ana' });

test('a try is blank until its first roll: one seat, no seed, no help, and the same id on every device', async () => {
  const server = await start();
  const blank = await server.tryOf(ANA);
  const { id, ...record } = blank.record;
  assert.deepEqual(
    { ...blank, record },
    {
      version: 0,
      record: {
        format: 'generala-game',
        version: 1,
        startedAt: null,
        rules: (await server.day()).rules,
        seats: [{ name: '', level: null }],
        seed: null,
        assisted: false,
        turns: [],
      },
    },
  );
  assert.deepEqual([await rowsIn('tries'), await (await start()).tryOf(ANA)], [[], blank]);
  const rolled = await server.playTry(ANA, { moves: 1 });
  assert.deepEqual([rolled.version, rolled.record.id], [1, id]);
  assert.match(rolled.record.startedAt, /^2027-03-01T12:0/);
  assert.notEqual((await server.tryOf((await server.newGuest()).token)).record.id, id);
});

test('everyone has the dice of the secret, which is committed to and told only once the day has closed', async () => {
  const server = await start();
  const { commitment } = await server.day();
  const games = [
    await server.playTry(ANA, { choose: withHolds }),
    await server.playTry((await server.newGuest()).token),
  ];
  clock.set('2027-03-02T00:59Z');
  assert.equal((await server.day('2027-03-01')).secret, null);
  clock.set('2027-03-02T01:00Z');
  const { secret } = await server.day('2027-03-01');
  assert.equal(hash('sha256', secret), commitment);
  for (const { record } of games) {
    for (const [turn, { throws }] of record.turns.entries()) {
      for (const [roll, { dice }] of throws.entries()) {
        const before = throws[roll - 1];
        const dealt = dice.map((_, die) =>
          before?.held[die] ? before.dice[die] : faceDealt(secret, turn + 1, roll + 1, die),
        );
        assert.deepEqual(dice, dealt);
      }
    }
  }
  assert.deepEqual(await server.tryOf(ANA, '2027-03-01'), games[0]);
  assert.notEqual((await server.day()).commitment, commitment);
});

test('a refusal changes nothing and tells no die, and no answer has the secret', async () => {
  const server = await start();
  await dealWith('the-secret-of-the-day');
  const send = (version, move) => server.sendMove(ANA, { version }, move);
  const refusals = [[await send(0, { type: 'score', box: 'ones' }), 422, 'illegal_move']];
  const rolled = await server.playTry(ANA, { moves: 1 });
  const held = (await send(1, { type: 'hold', held: Array(5).fill(true) })).body;
  refusals.push(
    [await send(2, ROLL), 422, 'illegal_move'],
    [await send(2, { type: 'score', box: 'chance' }), 422, 'illegal_move'],
    [await send(0, ROLL), 409, 'other_version'],
    [await send(3, ROLL), 409, 'other_version'],
    [await send(2, { type: 'undo' }), 400, 'malformed'],
    [await send(2, { type: 'standIn', key: 'a' }), 400, 'malformed'],
  );
  for (const [answer, status, cause] of refusals) {
    assertCause(answer, status, cause);
    assert.deepEqual(Object.keys(answer.body), ['error', 'cause']);
    assert.doesNotMatch(answer.text, /\d\W+\d\W+\d/);
  }
  assert.deepEqual(await server.tryOf(ANA), held);
  const told = [rolled, held, await server.day(), await server.ranking(ANA), await server.profile(ANA)];
  assert.doesNotMatch(JSON.stringify(told), /the-secret-of-the-day/);
  assert.equal((await server.ranking(ANA)).expertTotal, null);
});

test('dice that come with a roll are ignored, and a served Generala wins nothing at once', async () => {
  const isServed = (secret) => new Set([0, 1, 2, 3, 4].map((die) => faceDealt(secret, 1, 1, die))).size === 1;
  const secret = Array.from({ length: 10_000 }, (_, each) => `s${each}`).find(isServed);
  const server = await start();
  await dealWith(secret);
  const { body } = await server.sendMove(ANA, { version: 0 }, { type: 'roll', dice: [1, 2, 3, 4, 5] });
  assert.deepEqual(body.record.turns[0].throws[0].dice, Array(5).fill(faceDealt(secret, 1, 1, 0)));
  assert.equal((await server.playTry(ANA)).record.turns.length, 11);
});

test('a finished try takes no more moves, and the next day has a new one', async () => {
  const server = await start();
  const game = await server.playTry(ANA);
  assertCause(await server.sendMove(ANA, game, ROLL), 422, 'illegal_move', /over/);
  assertCause(await server.sendMove(ANA, { version: 0 }, ROLL), 409, 'other_version');
  clock.advance(DAY);
  assert.equal((await server.tryOf(ANA)).version, 0);
});

test('of two devices that race, on two servers, one makes each move, and the result counts once', async () => {
  const servers = await Promise.all([start(), start()]);
  const user = userToken({ sub: 'new here' });
  let [game] = await Promise.all(servers.map((server) => server.tryOf(user)));
  while (!isFinished(game)) {
    const move = fromBox(0)(game);
    const answers = await Promise.all(
      [...servers, ...servers].map((server) => server.sendMove(user, game, move)),
    );
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409, 409, 409]);
    game = answers.find(({ status }) => status === 200).body;
    for (const server of servers) assert.deepEqual(await server.tryOf(user), game);
  }
  assert.deepEqual([(await servers[0].ranking()).players, (await rowsIn('players')).length], [1, 1]);
});
