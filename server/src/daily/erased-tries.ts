// A site's user who is erased comes back as a new player. Until its day closes, a mark keeps their try used.
import { createHmac } from 'node:crypto';
import type { Day } from '../../../src/core/days/day.js';
import type { Player } from '../players/player.js';
import type { Queries } from '../store/database.js';

/** It is another each day, and no text that decides a die looks like a user's hash. */
const markOf = (secret: string, userHash: string): string =>
  createHmac('sha256', secret).update(userHash).digest('hex');

const openDays = (db: Queries) =>
  db.selectFrom('generala_days').select(['day', 'secret']).where('is_closed', '=', 0);

export async function markTries(db: Queries, { id, userHash }: Player): Promise<void> {
  if (!userHash) return;
  const tried = db.selectFrom('generala_tries').select('day').where('player_id', '=', id);
  for (const { day, secret } of await openDays(db).where('day', 'in', tried).execute()) {
    await db
      .insertInto('generala_erased_tries')
      .values({ day, mark: markOf(secret, userHash) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function isMarked(db: Queries, secret: string, { userHash }: Player): Promise<boolean> {
  if (!userHash) return false;
  const marks = db.selectFrom('generala_erased_tries').select('day');
  return Boolean(await marks.where('mark', '=', markOf(secret, userHash)).executeTakeFirst());
}

export async function markedDays(db: Queries, player: Player): Promise<Day[]> {
  const marked = [];
  for (const { day, secret } of await openDays(db).execute())
    if (await isMarked(db, secret, player)) marked.push(day);
  return marked;
}
