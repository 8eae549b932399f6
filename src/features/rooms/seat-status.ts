import { parseVersioned } from '../../core/game/saved-json.js';
import { isRoomId } from '../../core/protocol/room-id.js';
import type { Store } from '../../storage/store.js';

// The part of a room's stored credentials that is read before the code of rooms is loaded.

export const CREDENTIALS_FORMAT = 'generala-ticket';
export const CREDENTIALS_PREFIX = 'ticket:';

export interface SeatStatus {
  /** With no token it was taken on another device, and the player's token stands for it. */
  seat?: { key: string; token?: string };
  /** The seat has been made some player's, and is not offered to another. */
  hasPlayer?: boolean;
  /** A slow game under way that is in the player's list, which tells when it ends. */
  isInMyGames?: boolean;
  /** The finished game has been put in the history. */
  isListed?: boolean;
  /** The server has yet to hear that this seat has left. */
  isLeaving?: boolean;
  /** No result is expected: the seat left before the start, or its room stayed missing. */
  isClosed?: boolean;
  /** Since when the server has said that there is no such room. */
  missingAt?: number;
}

export const credentialsName = (server: string, id: string): string => `${CREDENTIALS_PREFIX}${server}/${id}`;

/** The ids of this server's rooms for which there are credentials. */
export function roomsIn(store: Store, server: string): string[] {
  const start = credentialsName(server, '');
  return store
    .names(start)
    .map((name) => name.slice(start.length))
    .filter(isRoomId);
}

export const seatStatusIn = (store: Store, server: string, id: string): SeatStatus =>
  store.read(credentialsName(server, id), (text) => parseVersioned(text, CREDENTIALS_FORMAT)) ?? {};

export const awaitsResult = ({ seat, isListed, isClosed }: SeatStatus): boolean =>
  seat !== undefined && !isListed && !isClosed;

/** Whether there is anything to tell the server about this seat, or to ask it. */
export const isUnsettled = (status: SeatStatus): boolean =>
  awaitsResult(status) || Boolean(status.seat && status.isLeaving);
