// The column `state` of a room or a try: its status, any fields of its own, and its record.
import { LRUCache } from 'lru-cache';
import type { GameRecord } from '../../../src/core/game/record.js';
import type { RoomStatus } from '../../../src/core/game/state.js';
import { STANDARD } from '../../../src/core/rules/rules.js';
import { jsonWithRecord } from './record-json.js';

interface GameState {
  status: RoomStatus;
  record: GameRecord;
}

/**
 * What this process last wrote of each game under way, which spares the next move parsing and replaying it. It is
 * used only if the database gives the same text back. The size is in characters: about 2,000 games of two.
 */
const written = new LRUCache<string, { text: string; state: GameState }>({
  maxSize: 10_000_000,
  sizeCalculation: ({ text }) => text.length,
  ttl: 60_000,
  ttlAutopurge: true,
});

/** `key` names the game among all rooms and tries. */
export function stateJson<State extends GameState>(key: string, state: State): string {
  const { status, record, ...fields } = state;
  const text = jsonWithRecord({ status, ...fields }, record);
  if (status === 'playing') written.set(key, { text, state });
  else written.delete(key);
  return text;
}

export function parseState<State extends GameState>(key: string, text: string): State {
  const known = written.get(key);
  if (known?.text === text) return known.state as State;
  const state = JSON.parse(text) as State;
  // A save leaves out a later rule while it is the standard.
  state.record.rules = { ...STANDARD, ...state.record.rules };
  return state;
}
