// A guest has a token for each of their devices.
import { refuseUnless } from '../refusal.js';
import { randomHex, sha256 } from '../secrets.js';
import type { Queries } from '../store/database.js';

export async function addToken(db: Queries, guestId: string): Promise<string> {
  const token = randomHex(32);
  await db
    .insertInto('generala_guest_tokens')
    .values({ token_hash: sha256(token), player_id: guestId })
    .execute();
  return token;
}

export const tokenHashesOf = (db: Queries, guestId: string): Promise<string[]> =>
  db
    .selectFrom('generala_guest_tokens')
    .select('token_hash')
    .where('player_id', '=', guestId)
    .execute()
    .then((rows) => rows.map(({ token_hash }) => token_hash));

export async function moveTokens(db: Queries, guestId: string, heirId: string): Promise<void> {
  await db
    .updateTable('generala_guest_tokens')
    .set({ player_id: heirId })
    .where('player_id', '=', guestId)
    .execute();
}

/** With the guest locked. Two devices that sign each other out at once must not both lose their tokens. */
export async function insistOnToken(db: Queries, guestId: string, token: string): Promise<void> {
  const isGood = (await tokenHashesOf(db, guestId)).includes(sha256(token));
  refuseUnless(isGood, 'wrong_token', 'this device has just been signed out');
}

export async function keepOnlyToken(db: Queries, guestId: string, token: string): Promise<void> {
  await insistOnToken(db, guestId, token);
  await db
    .deleteFrom('generala_guest_tokens')
    .where('player_id', '=', guestId)
    .where('token_hash', '!=', sha256(token))
    .execute();
}
