// The notifications that wait to be sent. A row stays until its service has taken it, so a kill loses none.
import { sql, type Insertable } from 'kysely';
import type { SetNotifications } from '../rooms/due-rooms.js';
import { randomHex } from '../secrets.js';
import type { Store } from '../store/store.js';
import type { OutboxTable } from './tables.js';

/** The wait before the next try grows by this each time. It is longer than a try can take. */
const RETRY_MS = 30_000;

export const setInOutbox: SetNotifications = async (db, roomIds, notifications) => {
  await db.deleteFrom('generala_outbox').where('room_id', 'in', roomIds).execute();
  if (!notifications.length) return;
  const playerIds = notifications.map(({ playerId }) => playerId);
  const subscriptions = await db
    .selectFrom('generala_subscriptions')
    .select(['id', 'player_id'])
    .where('player_id', 'in', playerIds)
    .execute();
  const rows = notifications.flatMap(({ playerId, message, expiresAt }) =>
    subscriptions
      .filter(({ player_id }) => player_id === playerId)
      .map(({ id }): Insertable<OutboxTable> => ({
        id: randomHex(12),
        subscription_id: id,
        room_id: message.room.id,
        topic: `${message.room.id}${message.type}`,
        due_at: Date.now(),
        expires_at: expiresAt,
        tries: 0,
        message: JSON.stringify(message),
      })),
  );
  if (rows.length) await db.insertInto('generala_outbox').values(rows).execute();
};

/** Takes notifications for this server to send. Each is due again later, in case that fails or the server is killed. */
export async function claimDue(store: Store, limit: number) {
  const now = Date.now();
  const due = await store.read((db) =>
    db
      .selectFrom('generala_outbox')
      .innerJoin('generala_subscriptions', 'generala_subscriptions.id', 'subscription_id')
      .selectAll('generala_outbox')
      .select(['endpoint', 'p256dh', 'auth', 'site'])
      .where('due_at', '<=', now)
      .orderBy('due_at')
      .limit(limit)
      .execute(),
  );
  if (!due.length) return [];
  const ids = due.map(({ id }) => id);
  const claimed = await store.write((db) =>
    db
      .updateTable('generala_outbox')
      .set({
        due_at: sql`cast(${now + RETRY_MS} as bigint) + tries * ${sql.lit(RETRY_MS)}`,
        tries: sql`tries + 1`,
      })
      .where('id', 'in', ids)
      .where('due_at', '<=', now)
      .returning('id')
      .execute(),
  );
  return due.filter(({ id }) => claimed.some((row) => row.id === id));
}

export type Claimed = Awaited<ReturnType<typeof claimDue>>[number];

export async function countWaiting(store: Store): Promise<number> {
  const { count } = await store.read((db) =>
    db.selectFrom('generala_outbox').select(db.fn.countAll().as('count')).executeTakeFirstOrThrow(),
  );
  return Number(count);
}
