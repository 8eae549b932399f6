import { check, isList } from '../core/check.js';
import type { Parse, Store } from './store.js';

const SEEDS_KEPT = 1000;

export const parseTexts: Parse<string[]> = (text) => {
  const list: unknown = JSON.parse(text);
  check(isList(list) && list.every((item) => typeof item === 'string'), 'a list', list, 'a list of texts');
  return list;
};

const triedSeeds = (store: Store): string[] => store.read('seeds', parseTexts) ?? [];

export const hasTriedSeed = (store: Store, seed: string | null): boolean =>
  seed !== null && triedSeeds(store).includes(seed);

export function markSeedTried(store: Store, seed: string | null): void {
  if (seed === null || hasTriedSeed(store, seed)) return;
  store.write('seeds', parseTexts, [seed, ...triedSeeds(store)].slice(0, SEEDS_KEPT));
}
