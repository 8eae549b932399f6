import type { ColumnType } from 'kysely';
import type { Day } from '../../../src/core/days/day.js';
import type { Time } from '../store/database.js';

export interface DaysTable {
  day: Day;
  /** The day before it in this table, or an empty text. It is unique, so servers that race add one day between them. */
  follows: string;
  number: number;
  /** JSON, as in a save. */
  rules: string;
  secret: string;
  ends_at: Time;
  is_closed: 0 | 1;
  expert_total: number | null;
}

declare module '../store/database.js' {
  interface Schema {
    generala_days: DaysTable;
    /** A row from the first roll on, kept as long as its player. The rest is `null` until the try is finished. */
    generala_tries: {
      player_id: string;
      day: Day;
      total: number | null;
      given_away: number | null;
      finished_at: ColumnType<number | string | null, never, number>;
    };
    /** A try's moves, which are many times its size, and are kept only for a while. */
    generala_try_records: { day: Day; player_id: string; version: number; begun_at: Time; state: string };
    /** How many players who are not hidden made each total. */
    generala_spreads: { day: Day; total: number; players: number };
    generala_erased_tries: { mark: string; day: Day };
  }
}
