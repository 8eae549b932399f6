import type { ReactiveController } from 'lit';
import { dayOfSeed } from '../../storage/daily/day-seeds.js';
import { savedTables } from '../../storage/saves/saved-tables.js';
import type { GameWidget } from '../../ui/feature.js';
import type { DailySettings, DailyTable } from './daily-table.js';

/** Each day has a table of its own, so this gives its people the names that they had at the last one. */
export function carriedNames(game: GameWidget<DailySettings>, daily: DailyTable): ReactiveController {
  let checkedId: string | undefined;
  return {
    hostUpdated() {
      const { storage, selection, match, host } = game;
      const { id, seats } = match.record;
      if (!host.daily || game.isRemote || id === checkedId) return;
      checkedId = id;
      if (selection.awaitsChoice || storage.saves.slotsAt(selection.sync.table).length) return;
      const last = savedTables(storage.store, 'game').find(({ table }) =>
        dayOfSeed(daily.series, table.seed),
      );
      for (const [seat, { name, level }] of seats.entries()) {
        const [began, ended] = [last?.table.seats.at(seat), last?.tableNow.seats.at(seat)];
        const isSamePerson = !level && ended?.level === null && (!name || name === began?.name);
        if (!isSamePerson || ended.name === name) continue;
        // Off this update, in the middle of which the page must hear of no change.
        queueMicrotask(() => {
          if (game.match.record.id === id) game.changeSeats({ type: 'rename', seat, name: ended.name });
        });
      }
    },
  };
}
