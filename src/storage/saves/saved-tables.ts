import { readSeats, readTable, type Table } from '../../core/game/table.js';
import type { KindName } from '../history/history.js';
import type { Store } from '../store.js';
import { FURTHER_SLOT } from './saves.js';
import { changedAt, type VersionedSave } from './versioned-save.js';

interface SavedTable {
  /** As it was chosen, which is what its slot is named after. */
  table: Table;
  /** With its people as they are now, after any renaming, arrival or rematch. */
  tableNow: Table;
  changedAt: number;
}

/** The tables that have a save, latest first. It skips the referee, since checking fifty games would be a long task. */
export function savedTables(store: Store, kind: KindName): SavedTable[] {
  const tables = store.names(`${kind}:`).flatMap((slot) => {
    try {
      const key = slot.slice(kind.length + 1).replace(FURTHER_SLOT, '');
      const [, chosen, seed] = JSON.parse(key) as [string, unknown[][], string | null];
      const save = JSON.parse(store.peek(slot)!) as Partial<VersionedSave<unknown>>;
      const tableNow = { ...readTable(save), seed };
      const seats = readSeats(chosen.map(([name, level]) => ({ name, level })));
      return {
        table: { ...tableNow, seats },
        tableNow,
        changedAt: changedAt({ changes: save.changes ?? [] }),
      };
    } catch {
      // Opening its table reports what is wrong with it.
      return [];
    }
  });
  return tables.sort((a, b) => b.changedAt - a.changedAt);
}
