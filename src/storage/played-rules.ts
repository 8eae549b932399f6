import { resolveRules, rulesKey, type Rules } from '../core/rules/rules.js';
import { ARCHIVED_TOTALS, parseArchivedTotals } from './history/archived-totals.js';
import type { FinishedGame } from './history/finished-game.js';
import type { Store } from './store.js';

function valueOf(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** The rule sets that `rulesKey` gave these names, each once. One with a newer release's rule is left out. */
export const rulesOfKeys = (keys: readonly string[]): Rules[] =>
  [...new Set(keys)].flatMap((key) => {
    const fields = key ? key.split(',').map((field) => field.split('=')) : [];
    try {
      return resolveRules(Object.fromEntries(fields.map(([name, text]) => [name, valueOf(text)])));
    } catch {
      return [];
    }
  });

/** The rules of the finished games of both kinds, latest first. It skips their checks, which would be a long task. */
export function rulesInHistory(store: Store): Rules[] {
  const listed = store.names('history:').flatMap((name) => {
    try {
      const { at, rules } = JSON.parse(store.peek(name)!) as FinishedGame;
      return { at, key: rulesKey(rules as Rules) };
    } catch {
      // Reading the history itself reports what is wrong with it.
      return [];
    }
  });
  const archived = store.read(ARCHIVED_TOTALS, parseArchivedTotals)?.accounts ?? [];
  return rulesOfKeys([
    ...listed.sort((a, b) => b.at - a.at).map(({ key }) => key),
    ...archived.flatMap(({ tallies }) => tallies.map(({ rules }) => rules)).reverse(),
  ]);
}

/** Each set once, in the place where it comes first. */
export const distinctRules = (sets: readonly Rules[]): Rules[] => [
  ...new Map(sets.map((rules) => [rulesKey(rules), rules])).values(),
];
