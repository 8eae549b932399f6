import type { Selectable } from 'kysely';
import { addDays, daysBetween, timeUntilTomorrow } from '../../../src/core/days/calendar.js';
import { dayAt, type Day } from '../../../src/core/days/day.js';
import { GRACE_MS } from '../../../src/core/protocol/daily.js';
import { resolveRules, savedRulesOf, type Rules, type SavedRules } from '../../../src/core/rules/rules.js';
import { randomHex, sha256 } from '../secrets.js';
import type { Settings } from '../settings.js';
import type { DaysTable } from './tables.js';

/** How long after a day has closed its games can be read. */
export const RECORDS_KEPT_MS = 30 * 24 * 3_600_000;

/** All that is known of a day, its secret included. */
export interface StoredDay {
  day: Day;
  number: number;
  rules: Rules;
  secret: string;
  commitment: string;
  endsAt: number;
  /** As the database says, whatever the time. */
  isClosed: boolean;
  expertTotal: number | null;
}

export const dayOf = (row: Selectable<DaysTable>): StoredDay => ({
  day: row.day,
  number: row.number,
  rules: resolveRules(JSON.parse(row.rules) as SavedRules),
  secret: row.secret,
  commitment: sha256(row.secret),
  endsAt: Number(row.ends_at),
  isClosed: row.is_closed === 1,
  expertTotal: row.expert_total,
});

export const closingTimeOf = ({ endsAt }: StoredDay): number => endsAt + GRACE_MS;

function endOf(day: Day, now: number, timeZone: string): number {
  let time = now;
  while (dayAt(time, timeZone) <= day) time += timeUntilTomorrow(time, timeZone);
  return time;
}

/** The row of a new day. After a change to a zone further west, its date begins early so that none comes twice. */
export function dayAfter(last: StoredDay | undefined, now: number, { timeZone, rules }: Settings['daily']) {
  const local = dayAt(now, timeZone);
  const day = last && local <= last.day ? addDays(last.day, 1) : local;
  return {
    day,
    follows: last?.day ?? '',
    number: last ? last.number + daysBetween(last.day, day) : 1,
    rules: JSON.stringify(savedRulesOf(rules)),
    secret: randomHex(32),
    ends_at: endOf(day, now, timeZone),
    is_closed: 0,
  } as const;
}
