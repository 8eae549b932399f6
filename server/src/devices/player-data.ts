import type { PlayerData } from '../players/accounts.js';

export const CODES_DATA: PlayerData = {
  /** Or a device could come back with a code that it made just before. */
  async signOutOthers(db, guest) {
    await db
      .updateTable('generala_device_codes')
      .set({ expires_at: 0 })
      .where('player_id', '=', guest.id)
      .execute();
  },
};
