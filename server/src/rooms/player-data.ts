import type { PlayerData } from '../players/accounts.js';

export const SEATS_DATA: PlayerData = {
  /** Where both have a seat, the guest's stays behind, and is left to its own token. */
  async takeOver(db, guest, heir) {
    const heirsRooms = db.selectFrom('generala_seats').select('room_id').where('player_id', '=', heir.id);
    await db
      .updateTable('generala_seats')
      .set({ player_id: heir.id })
      .where('player_id', '=', guest.id)
      .where('room_id', 'not in', heirsRooms)
      .execute();
  },

  async signOutOthers(db, guest) {
    await db
      .updateTable('generala_seats')
      .set({ is_token_revoked: 1 })
      .where('player_id', '=', guest.id)
      .execute();
  },
};
