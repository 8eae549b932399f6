import type { Selectable } from 'kysely';
import type { PublicPlayer } from '../../../src/core/protocol/players.js';
import { refuseUnless } from '../refusal.js';
import type { Queries } from '../store/database.js';
import type { PlayersTable } from './tables.js';

/** A guest or a site's user. Only the id and the name may leave the server. */
export interface Player extends PublicPlayer {
  /** `null` for a guest. */
  userHash: string | null;
  isHidden: boolean;
  seenAt: number;
}

export const COLUMNS = ['id', 'name', 'user_hash', 'is_hidden', 'seen_at'] as const;

export const playerOf = ({ id, name, user_hash, is_hidden, seen_at }: Selectable<PlayersTable>): Player => ({
  id,
  name,
  userHash: user_hash,
  isHidden: is_hidden === 1,
  seenAt: Number(seen_at),
});

/**
 * Reads a player, who cannot then be hidden, erased or taken over until the transaction ends. An update that changes
 * nothing is a lock that both databases have.
 */
export async function lockIfThere(db: Queries, id: string): Promise<Player | undefined> {
  const row = await db
    .updateTable('generala_players')
    .set((is) => ({ is_hidden: is.ref('is_hidden') }))
    .where('id', '=', id)
    .returning(COLUMNS)
    .executeTakeFirst();
  return row && playerOf(row);
}

/** The same, first in a transaction that adds to what is stored about the asking player. */
export async function lockPlayer(db: Queries, id: string): Promise<Player> {
  const player = await lockIfThere(db, id);
  refuseUnless(player, 'wrong_token', 'the player has just been erased or taken over');
  return player;
}
