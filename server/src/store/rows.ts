import { LRUCache } from 'lru-cache';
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

type State = Omit<StoredRoom, 'id' | 'version' | 'movedAt' | 'seenAt'>;

/**
 * What this process last wrote of each game under way, which spares the next move parsing and replaying it. It is
 * used only if the database gives the same text back. The size is in characters: about 2,000 games of two.
 */
const written = new LRUCache<string, { text: string; state: State }>({
  maxSize: 10_000_000,
  sizeCalculation: ({ text }) => text.length,
  ttl: 60_000,
  ttlAutopurge: true,
});

/** The text of the column `state`. */
export function stateOf(room: StoredRoom): string {
  const { id, status, record, secret, commitment, holders, next, isRematch } = room;
  const text = jsonWithRecord({ status, secret, commitment, holders, next, isRematch }, record);
  if (status === 'playing') written.set(id, { text, state: room });
  else written.delete(id);
  return text;
}

function parseState(id: string, text: string): State {
  const known = written.get(id);
  if (known?.text === text) return known.state;
  const state = JSON.parse(text) as State;
  // A save leaves out a later rule while it is the standard.
  state.record.rules = { ...STANDARD, ...state.record.rules };
  return state;
}

export function roomOf({ id, version, moved_at, state, seen }: Row): StoredRoom {
  const pairs = seen?.split(',').map((pair) => pair.split(':')) ?? [];
  const seenAt = Object.fromEntries(pairs.map(([key, at]) => [key, Number(at)]));
  return { ...parseState(id, state), id, version, movedAt: Number(moved_at), seenAt };
}
