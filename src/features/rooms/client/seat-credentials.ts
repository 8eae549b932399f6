import { check, checkObject, checkWhole, isList, isObject } from '../../../core/check.js';
import { parseVersioned } from '../../../core/game/saved-json.js';
import { hexOf } from '../../../core/protocol/proof.js';
import type { ReadRoom } from '../../../core/protocol/room.js';
import type { Box } from '../../../core/rules/card.js';
import type { Parse, Store } from '../../../storage/store.js';
import {
  roomsIn,
  CREDENTIALS_FORMAT,
  CREDENTIALS_PREFIX,
  credentialsName,
  type SeatStatus,
} from '../seat-status.js';

/** What a server was caught changing. */
const VIOLATIONS = ['dice', 'moves'] as const;

export type Violation = (typeof VIOLATIONS)[number];

/** What this browser holds of one room, and what it has seen there, which the server is held to. */
export interface SeatCredentials extends SeatStatus {
  format: typeof CREDENTIALS_FORMAT;
  version: 1;
  /** When the room was last seen. */
  at: number;
  /** This browser's share in the dice. It is sent only once the commitment has been seen. */
  salt: string;
  /** Makes asking for a seat twice the same as asking once. */
  claim: string;
  /** The name under which a seat was asked for, until the answer is here. */
  joining?: string;
  /** As it was first seen. */
  commitment?: string;
  /** The salt that the server acknowledged. */
  salted?: string;
  /** As they were first seen once the game had begun. */
  salts?: string[];
  breach?: Violation;
  /** For each box on this seat's card, whether the computer wrote it. */
  byStandIn?: Partial<Record<Box, boolean>>;
  /** In a slow room, how many turns have been on the screen. */
  seenTurns?: number;
}

export const DAY_MS = 24 * 3_600_000;
/** Others may play on for a while, and a room outlasts their last move by 30 days. */
const LIFETIME_MS = 60 * DAY_MS;

const isText = (value: unknown): boolean => typeof value === 'string';

const parseCredentials: Parse<SeatCredentials> = (text) => {
  const credentials = parseVersioned(text, CREDENTIALS_FORMAT);
  const {
    at,
    salt,
    claim,
    joining = '',
    seat,
    commitment = '',
    salted = '',
    salts = [],
    breach,
    missingAt = 0,
    byStandIn = {},
    seenTurns = 0,
  } = credentials;
  checkWhole('missingAt', missingAt, 0, Number.MAX_SAFE_INTEGER);
  checkWhole('seenTurns', seenTurns, 0, Number.MAX_SAFE_INTEGER);
  checkObject('byStandIn', byStandIn);
  checkWhole('at', at, 0, Number.MAX_SAFE_INTEGER);
  check(
    breach === undefined || VIOLATIONS.includes(breach as Violation),
    'breach',
    breach,
    VIOLATIONS.join(' or '),
  );
  const ofSeat = seat === undefined ? [] : isObject(seat) ? [seat.key, seat.token ?? ''] : [null];
  // A complaint would print the token.
  if (!isList(salts) || ![salt, claim, joining, commitment, salted, ...salts, ...ofSeat].every(isText))
    throw new Error('one of its texts is not text');
  return credentials as unknown as SeatCredentials;
};

const randomHex = (): string => hexOf(crypto.getRandomValues(new Uint8Array(16)));

/** One room's credentials. They are read anew each time, so all windows have the same seat, and only that server's. */
export class CredentialStore {
  /** False while the last change could not be stored. */
  isSaved = true;

  readonly #store: Store;
  readonly #server: string;
  readonly #name: string;
  /** Outlasts a storage that is cleared in mid-game. */
  #last: SeatCredentials = {
    format: CREDENTIALS_FORMAT,
    version: 1,
    at: 0,
    salt: randomHex(),
    claim: randomHex(),
  };

  constructor(store: Store, server: string, id: string) {
    this.#store = store;
    this.#server = server;
    this.#name = credentialsName(server, id);
  }

  get value(): SeatCredentials {
    return (this.#last = this.#store.read(this.#name, parseCredentials) ?? this.#last);
  }

  /** A rematch keeps its members' keys and tokens, so a seat in an earlier room of this server may be one here. */
  inheritSeatIn({ members }: ReadRoom): void {
    const seat = roomsIn(this.#store, this.#server)
      .map((id) => this.#store.read(credentialsName(this.#server, id), parseCredentials)?.seat)
      .find((earlier) => members.some(({ key }) => key === earlier?.key));
    if (seat) this.amend({ seat });
  }

  amend(change: Partial<SeatCredentials>): void {
    const credentials = this.value;
    const isSame = JSON.stringify({ ...credentials, ...change }) === JSON.stringify(credentials);
    if (isSame && Date.now() - credentials.at < DAY_MS) return;
    this.#last = { ...credentials, ...change, at: Date.now() };
    this.isSaved = this.#store.write(this.#name, parseCredentials, this.#last);
  }
}

export function removeOldCredentials(store: Store): void {
  for (const name of store.names(CREDENTIALS_PREFIX)) {
    const credentials = store.read(name, parseCredentials);
    if (credentials && Date.now() - credentials.at > LIFETIME_MS)
      store.write(name, parseCredentials, undefined);
  }
}
