import { STANDARD } from '../../../src/core/rules/rules.js';
import { jsonWithRecord } from './record-json.js';
import type { StoredRoom } from './stored-room.js';

export interface Row {
  id: string;
  version: number;
  moved_at: number | string;
  state: string;
  /** `key:time` for each member that was heard from, between commas. */
  seen: string | null;
}

/** The text of the column `state`. */
export const stateOf = ({ status, record, secret, commitment, holders, next }: StoredRoom): string =>
  jsonWithRecord({ status, secret, commitment, holders, next }, record);

export function roomOf({ id, version, moved_at, state, seen }: Row): StoredRoom {
  const { status, record, secret, commitment, holders, next } = JSON.parse(state) as StoredRoom;
  // A save leaves out a later rule while it is the standard.
  record.rules = { ...STANDARD, ...record.rules };
  const pairs = seen?.split(',').map((pair) => pair.split(':')) ?? [];
  const seenAt = Object.fromEntries(pairs.map(([key, at]) => [key, Number(at)]));
  return {
    id,
    version,
    movedAt: Number(moved_at),
    status,
    record,
    secret,
    commitment,
    holders,
    next,
    seenAt,
  };
}
