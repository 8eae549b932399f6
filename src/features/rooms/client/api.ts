import type { Player } from '../../../client/player.js';
import {
  ask,
  isRefusedFor,
  readAnswer,
  Refused,
  WrongAddress,
  type Request,
} from '../../../client/request.js';
import { check } from '../../../core/check.js';
import { readJoinResult } from '../../../core/protocol/read-room.js';
import type { RoomSummary } from '../../../core/protocol/room-summary.js';
import type { JoinResult, ReadRoom, RoomMove } from '../../../core/protocol/room.js';
import type { TurnDays } from '../../../core/protocol/slow.js';
import { readUpdate } from '../../../core/protocol/update.js';
import { savedRulesOf, type Rules } from '../../../core/rules/rules.js';
import { readSummaries } from './read-summaries.js';
import type { CredentialStore } from './seat-credentials.js';

const ignore = (): object => ({});

function sameRoom(room: ReadRoom, id: string): ReadRoom {
  check(room.id === id, 'id', room.id, id);
  return room;
}

const cursorOf = (known?: ReadRoom): string => known?.cursor ?? '';

const updating = (id: string, known?: ReadRoom) => (sent: unknown) => sameRoom(readUpdate(sent, known), id);

/**
 * The requests of the protocol, to one server. Every answer is checked. Given the room as it is `known`, the server
 * sends only what is new.
 */
export class RoomApi {
  readonly server: string;

  readonly #player: () => Player;
  #hasSlowGames?: boolean;

  constructor(server: string, player: () => Player) {
    this.server = server;
    this.#player = player;
  }

  /** An older server has none, and keeps no list of a player's rooms. */
  async hasSlowGames(): Promise<boolean> {
    return (this.#hasSlowGames ??= await ask(this.server, '/rooms', { read: () => true }).catch((error) => {
      if (error instanceof WrongAddress) return false;
      throw error;
    }));
  }

  async list(): Promise<RoomSummary[]> {
    return (await this.#player().askIfKnown('/players/me/rooms', { read: readSummaries })) ?? [];
  }

  async addToList(id: string, token: string): Promise<void> {
    await this.#askAsPlayer('/players/me/rooms', { read: ignore, body: { id, token } });
  }

  /** A live room needs no player, so it opens whatever is wrong with signing in, and joins the list afterwards. */
  async open(name: string, rules: Rules, turnDays?: TurnDays): Promise<JoinResult> {
    const request = { read: readJoinResult, body: { name, rules: savedRulesOf(rules), turnDays } };
    if (!turnDays) return ask(this.server, '/rooms', request);
    if (!(await this.hasSlowGames()))
      throw new Error(`the server at ${this.server} is too old for slow games`);
    return this.#askAsPlayer('/rooms', request);
  }

  join({ id, turnDays }: ReadRoom, newcomer: Record<'name' | 'salt' | 'claim', string>): Promise<JoinResult> {
    const read = (sent: unknown) => {
      const joinResult = readJoinResult(sent);
      sameRoom(joinResult.room, id);
      return joinResult;
    };
    const [path, request] = [`/rooms/${id}/seats`, { read, body: newcomer }];
    return turnDays ? this.#askAsPlayer(path, request) : ask(this.server, path, request);
  }

  read(id: string, known?: ReadRoom): Promise<ReadRoom> {
    const path = `/rooms/${id}?since=${encodeURIComponent(cursorOf(known))}`;
    return ask(this.server, path, { read: updating(id, known) });
  }

  move(known: ReadRoom, credentials: CredentialStore, move: RoomMove): Promise<ReadRoom> {
    const { id, version } = known;
    const body = { version, move, since: cursorOf(known) };
    return this.#askAsSeat(credentials, `/rooms/${id}/moves`, { read: updating(id, known), body });
  }

  attend(id: string, credentials: CredentialStore, here: boolean, known?: ReadRoom): Promise<ReadRoom> {
    const body = { here, since: cursorOf(known) };
    const read = updating(id, known);
    return this.#askAsSeat(credentials, `/rooms/${id}/presence`, { read, body, keepalive: !here });
  }

  async close(id: string, credentials: CredentialStore): Promise<void> {
    await this.#askAsSeat(credentials, `/rooms/${id}`, { read: ignore, method: 'DELETE' });
  }

  /** The address of a new stream from `known` on, and how to read each of its messages in turn. */
  eventsOf(id: string, known?: ReadRoom): { address: string; read: (text: string) => ReadRoom } {
    let last = known;
    return {
      address: `${this.server}/rooms/${id}/events?since=${encodeURIComponent(cursorOf(known))}`,
      read: (text) => (last = readAnswer(text, updating(id, last))),
    };
  }

  #askAsPlayer<Answer>(path: string, request: Request<Answer>): Promise<Answer> {
    return this.#player().ask(path, request, { forRooms: true });
  }

  /** With the seat's own token, where this browser has one that is still good, or else as the player. */
  async #askAsSeat<Answer extends object>(
    credentials: CredentialStore,
    path: string,
    request: Request<Answer>,
  ): Promise<Answer> {
    const { seat } = credentials.value;
    try {
      if (seat?.token) return await ask(this.server, path, { ...request, token: seat.token });
    } catch (error) {
      if (!isRefusedFor(error, 'signed_out')) throw error;
      credentials.amend({ seat: { key: seat!.key } });
    }
    const answer = seat && (await this.#player().askIfKnown(path, request));
    if (!answer) throw new Refused(401, 'this browser has no seat in the room', 'not_seated');
    return answer;
  }
}
