import type { Seat } from '../core/game/table.js';
import { parseTexts, type Store } from './store.js';

const NAMES_KEPT = 30;

/** The people who have played here, latest first. */
export const knownNames = (store: Store): string[] => store.read('names', parseTexts) ?? [];

export function rememberNames(store: Store, seats: readonly Seat[]): void {
  const known = knownNames(store);
  const names = seats.flatMap(({ name, level }) => (name && !level && name.length <= 200 ? name : []));
  if (names.every((name) => known.includes(name))) return;
  store.write('names', parseTexts, [...new Set([...names, ...known])].slice(0, NAMES_KEPT));
}

export function forgetNames(store: Store): void {
  store.write('names', parseTexts, undefined);
}
