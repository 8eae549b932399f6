import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useServers } from '../../support/node/server.js';

const { start } = useServers();

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }),
  fc.constantFrom('__proto__', '\0', 1e308, -1),
);
const orJunk = (sensible) => fc.oneof({ arbitrary: sensible, weight: 5 }, { arbitrary: junk, weight: 1 });
const text = orJunk(fc.string({ unit: 'binary', maxLength: 30 }));

const TYPES =
  'roll roll roll hold score score salt rename addComputer remove start standIn return react rematch constructor';

const request = fc.record({
  method: fc.constantFrom(...Array(12).fill('POST'), 'GET', 'PUT', 'DELETE', 'OPTIONS', 'HEAD'),
  route: fc.constantFrom(...Array(8).fill('/moves'), '/seats', '/presence', '', '/', '/%', 'open'),
  room: fc.nat(2),
  strayId: fc
    .option(fc.string({ unit: 'grapheme' }), { freq: 2 })
    .map((id) => (id?.length === 3 ? id : undefined)),
  seat: fc.nat(2),
  member: fc.nat(3),
  junkBody: fc.oneof(
    { arbitrary: fc.constant(undefined), weight: 6 },
    { arbitrary: fc.oneof(fc.string(), fc.json()), weight: 1 },
  ),
  body: fc.record({
    name: text,
    salt: text,
    turnDays: orJunk(fc.constantFrom(undefined, undefined, 3)),
    here: orJunk(fc.boolean()),
    rules: orJunk(
      fc.dictionary(fc.constantFrom('preset', 'doble', 'fullPoints', '__proto__', 'toString'), junk),
    ),
    move: orJunk(
      fc.record({
        type: orJunk(fc.constantFrom(...TYPES.split(' '))),
        held: orJunk(fc.array(fc.boolean(), { minLength: 5, maxLength: 5 })),
        box: orJunk(fc.constantFrom('ones', 'sixes', 'full', 'doble', 'chance')),
        reaction: orJunk(fc.constantFrom('luck', 'toString')),
        level: orJunk(fc.constantFrom('easy', 'champion')),
        name: text,
        salt: text,
      }),
    ),
  }),
});

test('random requests never give a 500, and one that is refused changes nothing', async () => {
  // The computers wait, so that only a request can change a room.
  const server = await start({ COMPUTER_PAUSE: '10000' });
  const finished = await server.game();
  const tables = [
    await server.lobby(),
    await server.game(),
    { ...finished, room: await server.playOn(finished) },
  ];
  const statuses = new Set();
  const lasting = ({ version, status, record, salts, next }) => ({ version, status, record, salts, next });

  for (const { method, route, room: index, strayId, seat, member, junkBody, body } of fc.sample(request, {
    seed: 13,
    numRuns: 1500,
  })) {
    const { room, tokens } = tables[index];
    const before = await server.read(room.id);
    const move = body.move?.type ? { ...body.move, key: before.members[member]?.key } : body.move;
    const path =
      route === 'open' ? '/rooms' : `/rooms/${strayId ? encodeURIComponent(strayId) : room.id}${route}`;
    const sent = ['GET', 'HEAD'].includes(method)
      ? undefined
      : (junkBody ?? { ...body, move, version: before.version });
    const answer = await server.ask(method, path, { body: sent, token: tokens[seat] ?? 'guess' });
    statuses.add(answer.status);
    assert.ok(answer.status < 500, `${method} ${path} ${JSON.stringify(sent)}`);
    if (answer.status < 400 || method === 'HEAD') continue;
    assert.equal(typeof answer.body.error, 'string');
    const after = await server.read(room.id);
    const isComputers =
      before.record.seats.some(({ level }) => level) || before.members.some(({ standIn }) => standIn);
    if (!isComputers || before.status !== 'playing') assert.deepEqual(lasting(after), lasting(before));
  }
  assert.deepEqual([...statuses].sort(), [200, 201, 204, 400, 401, 403, 404, 409, 422]);
  assert.deepEqual(server.errors, []);
});
