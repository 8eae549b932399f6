// Rankings and streaks need no work when a day closes. What is left to do is read from the database each time, so
// any server can do it, and it is picked up after a kill.
import { GRACE_MS } from '../../../src/core/protocol/daily.js';
import type { Store } from '../store/store.js';
import { RECORDS_KEPT_MS } from './day.js';

/** Gives whether this call closed any. Of servers that race, one does. */
export async function closeDueDays(store: Store): Promise<boolean> {
  const { numUpdatedRows } = await store.write((db) =>
    db
      .updateTable('generala_days')
      .set({ is_closed: 1 })
      .where('is_closed', '=', 0)
      .where('ends_at', '<=', Date.now() - GRACE_MS)
      .executeTakeFirst(),
  );
  return numUpdatedRows > 0;
}

const removeMarks = (store: Store): Promise<void> =>
  store.removeInBatches((db, limit) => {
    const open = db.selectFrom('generala_days').select('day').where('is_closed', '=', 0);
    const past = db.selectFrom('generala_erased_tries').select('mark').where('day', 'not in', open);
    return db.deleteFrom('generala_erased_tries').where('mark', 'in', past.limit(limit)).executeTakeFirst();
  });

/** The oldest go first, as they lie side by side on the disk. In any other order SQLite writes several times as much. */
async function removeRecords(store: Store): Promise<void> {
  const expired = await store.read((db) =>
    db
      .selectFrom('generala_days')
      .select('ends_at')
      .where('ends_at', '<=', Date.now() - GRACE_MS - RECORDS_KEPT_MS)
      .orderBy('day', 'desc')
      .limit(1)
      .executeTakeFirst(),
  );
  if (!expired) return;
  await store.removeInBatches((db, limit) => {
    const oldest = db
      .selectFrom('generala_try_records')
      .select(['day', 'player_id'])
      .where('begun_at', '<', Number(expired.ends_at))
      .orderBy('begun_at')
      .limit(limit)
      .$asTuple('day', 'player_id');
    return db
      .deleteFrom('generala_try_records')
      .where((is) => is(is.refTuple('day', 'player_id'), 'in', oldest))
      .executeTakeFirst();
  });
}

export async function removeWhatIsPast(store: Store): Promise<void> {
  await removeMarks(store);
  await removeRecords(store);
}
