import { dayBefore } from '../../core/days/calendar.js';
import type { Day } from '../../core/days/day.js';
import type { GameRecord } from '../../core/game/record.js';
import { replay } from '../../core/rules/turns.js';
import type { DailyLog, FirstTry } from './daily-log.js';

/** Each day carries its streak, so older ones are not needed to count it. */
const DAYS_KEPT = 60;

/** Counts again from the oldest, because a clock that was set back can fill a gap. */
function recounted(days: DailyLog['days']): DailyLog['days'] {
  const counted: DailyLog['days'] = {};
  for (const day of Object.keys(days).sort().slice(-DAYS_KEPT)) {
    const { id, streak } = days[day];
    const streakBefore = () => (counted[dayBefore(day)] ?? days[dayBefore(day)])?.streak ?? 0;
    counted[day] = streak ? { id, streak: Math.max(streak, streakBefore() + 1) } : { id };
  }
  return counted;
}

/** The log after a change to the game of `day`. It is the very same one if there is nothing new to note. */
export function withGame(log: DailyLog, day: Day, record: GameRecord): DailyLog {
  const isOver = replay(record).result !== null;
  const isUnderway = record.turns.length > 0 && !isOver;
  // A friend's link can start today's game while an earlier day's still waits, and that one must be found again.
  const waiting = log.unfinished === day ? null : log.unfinished;
  const unfinished = waiting ?? (isUnderway ? day : null);
  const known = log.days[day] as FirstTry | undefined;
  const first = known ?? (record.turns.length ? { id: record.id } : undefined);
  const counted = isOver && first?.id === record.id && !first.streak ? { ...first, streak: 1 } : first;
  if (counted === known) return unfinished === log.unfinished ? log : { ...log, unfinished };
  return { ...log, unfinished, days: recounted({ ...log.days, [day]: counted! }) };
}

/** The days in a row whose first try was finished. It stands until a whole day has been missed. */
export function streakOn({ days }: DailyLog, today: Day): number {
  const standing = Object.keys(days).filter((day) => day >= dayBefore(today));
  return Math.max(0, ...standing.map((day) => days[day].streak ?? 0));
}
