import { verifyRoom } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { readFixture } from './files.js';
import { DATABASE } from './server.js';

/** Fills a database as a server of this format version did. Every version's fixture holds the same rooms. */
export async function fillAsVersion(database, version) {
  const fixture = (name) => readFixture(`server-v${version}/${name}.sql`);
  await database.query(fixture(DATABASE) + fixture('rows'));
  await database.query(`update ${version === 1 ? 'rooms' : 'generala_rooms'} set moved_at = ${Date.now()}`);
}

export const STORED = JSON.parse(readFixture('server-v1/rooms.json'));

export async function assertHasStoredRooms(server) {
  for (const { room } of [STORED.lobby, STORED.playing, STORED.over]) {
    const read = await server.read(room.id);
    for (const field of ['version', 'status', 'record', 'commitment', 'secret', 'salts', 'next'])
      assert.deepEqual(read[field], room[field], field);
  }
  assert.deepEqual((await verifyRoom(await server.read(STORED.over.room.id))).totals, STORED.over.totals);
}
