import type { Day } from '../core/days/day.js';
import type { GameRecord } from '../core/game/record.js';
import type { RankedDay, RankedTry, Ranking } from '../core/protocol/daily.js';
import type { Profile } from '../core/protocol/players.js';
import { readProfile, readRankedDay, readRankedTry, readRanking } from '../core/protocol/read-daily.js';
import type { RoomMove } from '../core/protocol/room.js';
import type { Rules } from '../core/rules/rules.js';
import type { Player } from './player.js';
import { ask } from './request.js';

// The requests of the ranked game. Reading makes no guest, so a visitor who is nobody yet has no profile and no try.

export const askDay = ({ server }: Player, day: Day = 'today'): Promise<RankedDay<Rules>> =>
  ask(server, `/daily/${day}`, { read: readRankedDay });

export const askProfile = (player: Player): Promise<Profile | undefined> =>
  player.askIfKnown('/players/me', { read: readProfile });

export const askTry = (player: Player, day: Day): Promise<RankedTry<GameRecord> | undefined> =>
  player.askIfKnown(`/daily/${day}/game`, { read: readRankedTry });

export const sendMove = (
  player: Player,
  day: Day,
  version: number,
  move: RoomMove,
): Promise<RankedTry<GameRecord>> =>
  player.ask(`/daily/${day}/moves`, { read: readRankedTry, body: { version, move } });

export const askPublicRanking = ({ server }: Player, day: Day): Promise<Ranking> =>
  ask(server, `/daily/${day}/ranking`, { read: readRanking });

const placings = new WeakMap<Player, Record<Day, Ranking>>();

export async function askRanking(player: Player, day: Day): Promise<Ranking> {
  const ranking = await player.askIfKnown(`/daily/${day}/ranking`, { read: readRanking });
  if (ranking?.you) placings.set(player, { ...placings.get(player), [day]: ranking });
  return ranking ?? askPublicRanking(player, day);
}

/** The last ranking with the player in it, whichever element read it, so that all on a page tell the same place. */
export const lastRankingOf = (player: Player, day: Day): Ranking | undefined => placings.get(player)?.[day];
