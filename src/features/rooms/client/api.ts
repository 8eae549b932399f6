import { ask, readAnswer } from '../../../client/request.js';
import { check } from '../../../core/check.js';
import { readJoinResult } from '../../../core/protocol/read-room.js';
import type { JoinResult, ReadRoom, RoomMove } from '../../../core/protocol/room.js';
import { readUpdate } from '../../../core/protocol/update.js';
import { savedRulesOf, type Rules } from '../../../core/rules/rules.js';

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

  constructor(server: string) {
    this.server = server;
  }

  open(name: string, rules: Rules): Promise<JoinResult> {
    return ask(this.server, '/rooms', { read: readJoinResult, body: { name, rules: savedRulesOf(rules) } });
  }

  join(id: string, newcomer: Record<'name' | 'salt' | 'claim', string>): Promise<JoinResult> {
    const read = (sent: unknown) => {
      const joinResult = readJoinResult(sent);
      sameRoom(joinResult.room, id);
      return joinResult;
    };
    return ask(this.server, `/rooms/${id}/seats`, { read, body: newcomer });
  }

  read(id: string, known?: ReadRoom): Promise<ReadRoom> {
    const path = `/rooms/${id}?since=${encodeURIComponent(cursorOf(known))}`;
    return ask(this.server, path, { read: updating(id, known) });
  }

  move(known: ReadRoom, token: string, move: RoomMove): Promise<ReadRoom> {
    const { id, version } = known;
    const body = { version, move, since: cursorOf(known) };
    return ask(this.server, `/rooms/${id}/moves`, { read: updating(id, known), body, token });
  }

  attend(id: string, token: string, here: boolean, known?: ReadRoom): Promise<ReadRoom> {
    const body = { here, since: cursorOf(known) };
    const read = updating(id, known);
    return ask(this.server, `/rooms/${id}/presence`, { read, body, token, keepalive: !here });
  }

  /** The address of a new stream from `known` on, and how to read each of its messages in turn. */
  eventsOf(id: string, known?: ReadRoom): { address: string; read: (text: string) => ReadRoom } {
    let last = known;
    return {
      address: `${this.server}/rooms/${id}/events?since=${encodeURIComponent(cursorOf(known))}`,
      read: (text) => (last = readAnswer(text, updating(id, last))),
    };
  }
}
