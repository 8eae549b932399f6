// Far more players than could be played in a measurement's time, written straight into the database.
import { hash } from 'node:crypto';

/** The ids are scattered, as real ones are. */
export const playerIdAt = (number) => `'p' || ((${number}) * 2654435761 % 4294967296)`;
const ID = playerIdAt('n');
const idOf = (number) => `p${(BigInt(number) * 2654435761n) % 4294967296n}`;

export const numbersTo = (count) =>
  `with recursive numbers (n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${count})`;

/** Adds guests, and gives the tokens of a thousand from all over the table. */
export async function addPlayers(database, count) {
  await database.query(`insert into generala_players (id, name, is_hidden, seen_at)
    ${numbersTo(count)} select ${ID}, 'Carpincho ' || (1000 + n % 9000), 0, ${Date.now()} from numbers`);
  const ids = Array.from({ length: 1000 }, (_, index) => idOf(1 + (index * count) / 1000));
  await database.query(`insert into generala_guest_tokens (token_hash, player_id)
    values ${ids.map((id) => `('${hash('sha256', id)}', '${id}')`)}`);
  await database.query(`insert into generala_guest_tokens (token_hash, player_id)
    select 'unused ' || id, id from generala_players`);
  return ids;
}

/** Gives each of them a finished try, with totals from 50 to 249. */
export async function addResults(database, count, day) {
  await database.query(`insert into generala_tries (player_id, day, total, given_away, finished_at)
    ${numbersTo(count)} select ${ID}, '${day}', 50 + n % 101 + n * 7 % 100, n % 400 / 10.0, n from numbers`);
  await database.query(`insert into generala_spreads (day, total, players)
    select day, total, count(*) from generala_tries where day = '${day}' group by day, total
    on conflict (day, total) do update set players = excluded.players`);
}

/** Gives each of those tries the moves of a real one. They go as soon as any day is past keeping. */
export const addRecords = (database, count, day) =>
  database.query(`insert into generala_try_records (day, player_id, version, begun_at, state)
    ${numbersTo(count)} select '${day}', ${ID}, version, n, state
    from numbers, (select version, state from generala_try_records limit 1) as played`);
