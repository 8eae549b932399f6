import { asSaved, readTable, tableKey, type Table } from '../core/game/table.js';
import { parseOneOf, type Parse, type Store } from './store.js';

const parseTable: Parse<Table> = (text) => readTable(JSON.parse(text));

const setupName = (kind: string, offered: Table): string =>
  `${kind}-setup:${tableKey({ ...offered, seed: null })}`;

/** The table that a visitor chose in place of the page's. The seed is always the page's, so a choice outlasts it. */
export function readSetupChoice(store: Store, kind: string, offered: Table): Table | undefined {
  const chosen = store.read(setupName(kind, offered), parseTable);
  return chosen && { ...chosen, seed: offered.seed };
}

export function writeSetupChoice(store: Store, kind: string, offered: Table, chosen: Table): void {
  store.write(setupName(kind, offered), parseTable, chosen, asSaved(chosen));
}

export const SPEEDS = ['slow', 'normal', 'fast'] as const;

export type Speed = (typeof SPEEDS)[number];

const parseSpeed = parseOneOf('speed', SPEEDS);

export const readSpeedChoice = (store: Store): Speed | undefined => store.read('speed', parseSpeed);

export function writeSpeedChoice(store: Store, speed: Speed): void {
  store.write('speed', parseSpeed, speed);
}
