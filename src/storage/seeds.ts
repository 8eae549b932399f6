import { parseTexts, type Store } from './store.js';

const SEEDS_KEPT = 1000;

const triedSeeds = (store: Store): string[] => store.read('seeds', parseTexts) ?? [];

export const hasTriedSeed = (store: Store, seed: string | null): boolean =>
  seed !== null && triedSeeds(store).includes(seed);

export function markSeedTried(store: Store, seed: string | null): void {
  if (seed === null || hasTriedSeed(store, seed)) return;
  store.write('seeds', parseTexts, [seed, ...triedSeeds(store)].slice(0, SEEDS_KEPT));
}
