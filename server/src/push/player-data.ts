import type { PlayerData } from '../players/accounts.js';

export const SUBSCRIPTIONS_DATA: PlayerData = {
  async takeOver(db, guest, heir) {
    await db
      .updateTable('generala_subscriptions')
      .set({ player_id: heir.id })
      .where('player_id', '=', guest.id)
      .execute();
  },

  /** The device that stays subscribes again. */
  async signOutOthers(db, guest) {
    await db.deleteFrom('generala_subscriptions').where('player_id', '=', guest.id).execute();
  },
};
