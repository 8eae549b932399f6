import { encrypt, type PushSubscription } from 'web-push';
import { messageOf } from '../../../src/core/check.js';
import { lockPlayer } from '../players/player.js';
import { Refusal } from '../refusal.js';
import { sha256 } from '../secrets.js';
import type { Queries } from '../store/database.js';

/** Beyond these, the one that was renewed longest ago is dropped. */
const MOST_SUBSCRIPTIONS = 10;

export function insistOnKeys({ keys }: PushSubscription): void {
  try {
    encrypt(keys.p256dh, keys.auth, 'trial', 'aes128gcm');
  } catch (error) {
    throw new Refusal('malformed', `keys: nothing can be encrypted with them: ${messageOf(error)}`);
  }
}

/** In a transaction. A browser has one subscription, which is for whoever played there last. Gives its id. */
export async function subscribe(
  db: Queries,
  playerId: string,
  { endpoint, keys }: PushSubscription,
  site: string | null,
): Promise<string> {
  await lockPlayer(db, playerId);
  const id = sha256(endpoint);
  const subscriptions = db.deleteFrom('generala_subscriptions');
  // What waited for another player goes with their row.
  await subscriptions.where('id', '=', id).where('player_id', '!=', playerId).execute();
  const row = { player_id: playerId, endpoint, ...keys, site, seen_at: Date.now() };
  await db
    .insertInto('generala_subscriptions')
    .values({ id, ...row })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
  const latest = db
    .selectFrom('generala_subscriptions')
    .select('id')
    .where('player_id', '=', playerId)
    .orderBy('seen_at', 'desc')
    .limit(MOST_SUBSCRIPTIONS);
  await subscriptions.where('player_id', '=', playerId).where('id', 'not in', latest).execute();
  return id;
}
