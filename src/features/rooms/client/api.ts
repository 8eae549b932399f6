import { check, isObject, messageOf, within } from '../../../core/check.js';
import { parseJson } from '../../../core/game/saved-json.js';
import { readJoinResult } from '../../../core/protocol/read-room.js';
import { NO_SUCH_ROOM, type JoinResult, type ReadRoom, type RoomMove } from '../../../core/protocol/room.js';
import { readUpdate } from '../../../core/protocol/update.js';
import { savedRulesOf, type Rules } from '../../../core/rules/rules.js';

const TIMEOUT_MS = 8000;
const LARGEST_ANSWER = 1_000_000;
const NONSENSE = 'the room server sent something that makes no sense';

/** The server understood and said no, so nothing has changed. After any other error, something may have. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, cause: string) {
    super(`the room server refused: ${cause.slice(0, 300)}`);
    this.status = status;
  }
}

/** Something answers at the address, but not as a room server would. It says nothing of any room. */
export class WrongAddress extends Error {
  constructor(server: string, answer: string) {
    super(`there is no room server at ${server}, which answered ${answer}: check the attribute "server"`);
  }
}

export const isRefused = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof Refused && statuses.includes(error.status);

function jsonIn(text: string): unknown {
  if (text.length > LARGEST_ANSWER) throw new Error('it is over 1 MB');
  return parseJson(text);
}

/** A proxy's own error page is no word from the server. */
function failureOf(server: string, status: number, text: string): Error {
  try {
    const answer = jsonIn(text);
    const cause = status < 500 && isObject(answer) && answer.error;
    if (typeof cause === 'string' && (status !== 404 || cause === NO_SUCH_ROOM))
      return new Refused(status, cause);
  } catch {
    // The status is all that there is to tell.
  }
  if (status === 429) return new Refused(status, 'too many requests');
  if (status < 500 && status !== 408) return new WrongAddress(server, `with status ${status}`);
  return new Error(`the room server answered with status ${status}`);
}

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
    return this.#ask('', readJoinResult, { name, rules: savedRulesOf(rules) });
  }

  join(id: string, newcomer: Record<'name' | 'salt' | 'claim', string>): Promise<JoinResult> {
    const read = (sent: unknown) => {
      const joinResult = readJoinResult(sent);
      sameRoom(joinResult.room, id);
      return joinResult;
    };
    return this.#ask(`/${id}/seats`, read, newcomer);
  }

  read(id: string, known?: ReadRoom): Promise<ReadRoom> {
    return this.#ask(`/${id}?since=${encodeURIComponent(cursorOf(known))}`, updating(id, known));
  }

  move(known: ReadRoom, token: string, move: RoomMove): Promise<ReadRoom> {
    const { id, version } = known;
    return this.#ask(`/${id}/moves`, updating(id, known), { version, move, since: cursorOf(known) }, token);
  }

  attend(id: string, token: string, here: boolean, known?: ReadRoom): Promise<ReadRoom> {
    return this.#ask(`/${id}/presence`, updating(id, known), { here, since: cursorOf(known) }, token);
  }

  /** The address of a new stream from `known` on, and how to read each of its messages in turn. */
  eventsOf(id: string, known?: ReadRoom): { address: string; read: (text: string) => ReadRoom } {
    let last = known;
    return {
      address: `${this.server}/rooms/${id}/events?since=${encodeURIComponent(cursorOf(known))}`,
      read: (text) => (last = within(NONSENSE, () => updating(id, last)(jsonIn(text)))),
    };
  }

  async #ask<Answer>(
    path: string,
    read: (sent: unknown) => Answer,
    body?: object,
    token?: string,
  ): Promise<Answer> {
    let response, text;
    try {
      response = await fetch(`${this.server}/rooms${path}`, {
        method: body ? 'POST' : 'GET',
        body: body && JSON.stringify(body),
        headers: {
          ...(body && { 'content-type': 'application/json' }),
          ...(token && { authorization: `Bearer ${token}` }),
        },
        redirect: 'error',
        // A goodbye may be the last thing that a page does.
        keepalive: body && 'here' in body && !body.here,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      text = await response.text();
    } catch (cause) {
      const why = `is out of reach, or this site is not among its ORIGINS, or that is not its address: ${messageOf(cause)}`;
      throw new Error(`the room server at ${this.server} ${why}`, { cause });
    }
    if (!response.ok) throw failureOf(this.server, response.status, text);
    if (!response.headers.get('content-type')?.includes('json'))
      throw new WrongAddress(this.server, 'with something other than JSON');
    return within(NONSENSE, () => read(jsonIn(text)));
  }
}
