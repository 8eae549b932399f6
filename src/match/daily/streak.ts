import type { GameRecord } from '../../game/record.js';
import { replay } from '../../rules/turns.js';
import { dayBefore, type Day } from './days.js';
import type { Diary, FirstTry } from './diary.js';

/** Each day carries its streak, so older ones are not needed to count it. */
const DAYS_KEPT = 60;

/** Counts again from the oldest, because a clock that was set back can fill a gap. */
function recounted(days: Diary['days']): Diary['days'] {
  const counted: Diary['days'] = {};
  for (const day of Object.keys(days).sort().slice(-DAYS_KEPT)) {
    const { id, streak } = days[day];
    const streakBefore = () => (counted[dayBefore(day)] ?? days[dayBefore(day)])?.streak ?? 0;
    counted[day] = streak ? { id, streak: Math.max(streak, streakBefore() + 1) } : { id };
  }
  return counted;
}

/** The diary after a change to the game of `day`. It is the very same one if there is nothing new to note. */
export function withGame(diary: Diary, day: Day, record: GameRecord): Diary {
  const isOver = replay(record).result !== null;
  const isUnderway = record.turns.length > 0 && !isOver;
  // A friend's link can start today's game while an earlier day's still waits, and that one must be found again.
  const waiting = diary.unfinished === day ? null : diary.unfinished;
  const unfinished = waiting ?? (isUnderway ? day : null);
  const known = diary.days[day] as FirstTry | undefined;
  const first = known ?? (record.turns.length ? { id: record.id } : undefined);
  const counted = isOver && first?.id === record.id && !first.streak ? { ...first, streak: 1 } : first;
  if (counted === known) return unfinished === diary.unfinished ? diary : { ...diary, unfinished };
  return { ...diary, unfinished, days: recounted({ ...diary.days, [day]: counted! }) };
}

/** The days in a row whose first try was finished. It stands until a whole day has been missed. */
export function streakOn({ days }: Diary, today: Day): number {
  const standing = Object.keys(days).filter((day) => day >= dayBefore(today));
  return Math.max(0, ...standing.map((day) => days[day].streak ?? 0));
}
