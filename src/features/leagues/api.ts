import type { Player } from '../../client/player.js';
import { ask, isRefusedFor } from '../../client/request.js';
import {
  isLeagueId,
  type Invitation,
  type League,
  type LeagueHeading,
  type OwnLeague,
} from '../../core/protocol/league.js';
import { readFounded, readInvitation, readLeague, readOwnLeagues } from './read-league.js';

const ignore = (): void => {};

/** One player's requests about leagues. Only founding or joining one makes a visitor a guest. */
export class LeagueApi {
  readonly #player: Player;

  constructor(player: Player) {
    this.#player = player;
  }

  async list(): Promise<OwnLeague[]> {
    return (await this.#player.askIfKnown('/players/me/leagues', { read: readOwnLeagues })) ?? [];
  }

  read(id: string): Promise<League | undefined> {
    return this.#player.askIfKnown(`/leagues/${id}`, { read: readLeague });
  }

  /** Undefined if the link leads to no league. */
  async invitation(id: string): Promise<Invitation | undefined> {
    if (!isLeagueId(id)) return undefined;
    try {
      return await ask(this.#player.server, `/leagues/${id}/invitation`, { read: readInvitation });
    } catch (error) {
      if (isRefusedFor(error, 'no_league')) return undefined;
      throw error;
    }
  }

  found(name: string, memberName: string): Promise<LeagueHeading> {
    return this.#player.ask('/leagues', { body: { name, memberName }, read: readFounded });
  }

  join(id: string, name: string): Promise<League> {
    return this.#player.ask(`/leagues/${id}/members`, { body: { name }, read: readLeague });
  }

  changeOwnName(id: string, name: string): Promise<void> {
    return this.#change(`/leagues/${id}/members/me`, { body: { name } });
  }

  rename(id: string, name: string): Promise<void> {
    return this.#change(`/leagues/${id}/name`, { body: { name } });
  }

  replaceLink(id: string): Promise<void> {
    return this.#change(`/leagues/${id}/link`, { body: {} });
  }

  remove(id: string, member: number | 'me'): Promise<void> {
    return this.#change(`/leagues/${id}/members/${member}`, { method: 'DELETE' });
  }

  #change(path: string, request: { body?: object; method?: 'DELETE' }): Promise<void> {
    return this.#player.askIfKnown(path, { ...request, read: ignore });
  }
}
