import { dayBefore } from '../../../src/core/days/calendar.js';
import { streaksOf } from '../../../src/core/days/streaks.js';
import type { Profile, PublicPlayer } from '../../../src/core/protocol/players.js';
import type { Store } from '../store/store.js';
import type { Days } from './days.js';

/** Streaks are counted from the tries each time, so nothing that moves or finishes a try can leave them wrong. */
export async function daysPlayedBy(
  store: Store,
  days: Days,
  playerId: string,
): Promise<Omit<Profile, keyof PublicPlayer>> {
  const { day: today } = await days.today();
  const tries = await store.read((db) =>
    db
      .selectFrom('generala_tries')
      .select(['day', 'total'])
      .where('player_id', '=', playerId)
      .orderBy('day')
      .execute(),
  );
  const left = tries.findLast(({ day, total }) => total === null && day < today);
  const unfinished = left && !(await days.named(left.day)).isClosed ? left.day : null;
  const streaks = streaksOf(tries.filter(({ total }) => total !== null).map(({ day }) => day));
  // A day that can still be finished has not been missed.
  const lastDue = dayBefore(unfinished === dayBefore(today) ? unfinished : today);
  return {
    streak: streaks.get(today) ?? streaks.get(lastDue) ?? 0,
    bestStreak: Math.max(0, ...streaks.values()),
    days: Object.fromEntries(tries.map(({ day, total }) => [day, total])),
    unfinished,
  };
}
