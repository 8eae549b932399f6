import type { Invitation, League, OwnLeague } from '../../core/protocol/league.js';
import type { LeagueApi } from './api.js';

/** All that the panel shows from the server. */
export interface LeagueData {
  leagues: OwnLeague[];
  /** The chosen one, if the player is in any. */
  league?: League;
  /** The link that the page was opened by, unless the player is a member already. A dead one has no `members`. */
  invitation?: Partial<Invitation> & { id: string };
}

/** The league of the link comes first, then the chosen one, and then the one that was joined last. */
export async function readLeagueData(
  api: LeagueApi,
  chosenKey?: string,
  invitedId?: string,
): Promise<LeagueData> {
  const leagues = await api.list();
  const invited = leagues.find(({ id }) => id === invitedId);
  const chosen = invited ?? leagues.find(({ key }) => key === chosenKey) ?? leagues.at(0);
  const [league, invitation] = await Promise.all([
    chosen && api.read(chosen.id),
    invitedId === undefined || invited
      ? undefined
      : api.invitation(invitedId).then((found) => ({ ...found, id: invitedId })),
  ]);
  return { leagues, league, invitation };
}
