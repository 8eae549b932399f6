import { asSaved } from '../../../src/game/table.js';
import { STANDARD } from '../../../src/rules/rules.js';
import type { StoredRoom } from '../rooms/stored-room.js';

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
  JSON.stringify({ status, record: asSaved(record), secret, commitment, holders, next });

export function roomOf({ id, version, moved_at, state, seen }: Row): StoredRoom {
  const room = JSON.parse(state) as StoredRoom;
  const record = { ...room.record, rules: { ...STANDARD, ...room.record.rules } };
  const pairs = seen?.split(',').map((pair) => pair.split(':')) ?? [];
  const seenAt = Object.fromEntries(pairs.map(([key, at]) => [key, Number(at)]));
  return { ...room, id, version, movedAt: Number(moved_at), record, seenAt };
}
