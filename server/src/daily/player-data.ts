import type { PlayerData } from '../players/accounts.js';
import { markedDays, markTries } from './erased-tries.js';
import { countTries } from './spreads.js';

export const TRIES_DATA: PlayerData = {
  async erase(db, player) {
    await markTries(db, player);
    if (!player.isHidden) await countTries(db, player.id, -1);
  },

  /** On a day that the user has had a try, the guest's stays behind and goes with the guest. */
  async takeOver(db, guest, user) {
    const usersDays = db.selectFrom('generala_tries').select('day').where('player_id', '=', user.id);
    const marked = await markedDays(db, user);
    await db
      .updateTable('generala_tries')
      .set({ player_id: user.id })
      .where('player_id', '=', guest.id)
      .where('day', 'not in', usersDays)
      .$if(marked.length > 0, (moving) => moving.where('day', 'not in', marked))
      .execute();
    if (!guest.isHidden) await countTries(db, guest.id, -1);
  },

  setHidden: (db, player, isHidden) => countTries(db, player.id, isHidden ? -1 : 1),
};
