import { MOST_LEAGUES } from '../../../src/core/protocol/league.js';
import type { PlayerData } from '../players/accounts.js';
import type { Queries } from '../store/database.js';
import { leaguesOf, lockLeague, membersOf, removeMember, updateMember } from './queries.js';

/** Signing in loses no league to the limit, but nobody gathers leagues without end through one guest after another. */
const MOST_AFTER_SIGNING_IN = 2 * MOST_LEAGUES;

/** Locks a league, and gives a way to find a player's number there. The founder may just have removed them. */
async function lockedNumbers(db: Queries, key: string): Promise<(playerId: string) => number | undefined> {
  await lockLeague(db, 'key', key);
  const members = await membersOf(db, key);
  return (id) => members.find(({ playerId }) => playerId === id)?.number;
}

export const LEAGUES_DATA: PlayerData = {
  async erase(db, player) {
    for (const { key } of await leaguesOf(db, player.id)) {
      const number = (await lockedNumbers(db, key))(player.id);
      if (number) await removeMember(db, key, number);
    }
  },

  /** Where both are members, the user keeps the earlier place, which may be the founder's. */
  async takeOver(db, guest, user) {
    let count = (await leaguesOf(db, user.id)).length;
    for (const { key } of await leaguesOf(db, guest.id)) {
      const numberOf = await lockedNumbers(db, key);
      const [guests, users] = [numberOf(guest.id), numberOf(user.id)];
      if (!guests) continue;
      const isKept = users ? guests < users : count++ < MOST_AFTER_SIGNING_IN;
      if (!isKept) await removeMember(db, key, guests);
      else {
        if (users) await removeMember(db, key, users);
        await updateMember(db, key, guests, { player_id: user.id });
      }
    }
  },
};
