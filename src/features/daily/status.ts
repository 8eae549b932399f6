import { daysBetween } from '../../core/days/calendar.js';
import type { Day } from '../../core/days/day.js';
import type { GameRecord } from '../../core/game/record.js';
import { stateOf, type GameState } from '../../core/game/state.js';
import { rulesKey } from '../../core/rules/rules.js';
import { bestPerson } from '../../storage/daily/days-played.js';
import type { Challenge } from './challenge.js';
import type { Progress, Schedule, TryDetails } from './source.js';

/** One person's game, as it is shown, shared and compared. A past try may have only its total. */
export interface Score {
  total: number;
  seat: number;
  state?: GameState;
}

/** How the game on show stands as a day's or as a friend's. */
export interface DailyStatus {
  shown: Required<Score>;
  day: Day | undefined;
  number: number | null;
  /** The game on show is the day's try. */
  counts: boolean;
  /** The day's try, once it is finished, whichever game is on show. */
  result: (Score & TryDetails) | undefined;
  challenge: Challenge | undefined;
  schedule: Schedule | undefined;
  progress: Progress | undefined;
}

export function scoreOf(record: GameRecord, challenge?: Challenge): Required<Score> {
  const state = stateOf(record);
  const seat = challenge?.seat ?? bestPerson(state);
  return { state, seat, total: state.totals[seat] };
}

export function numberOf(day: Day, schedule: Schedule | undefined): number | null {
  const firstDay = schedule?.firstDay;
  return firstDay && day >= firstDay ? daysBetween(firstDay, day) + 1 : null;
}

/** The best of the days' totals, leaving out the game on show. */
export function bestOfOtherDays({ day, counts, progress }: DailyStatus): number {
  const others = Object.entries(progress?.days ?? {}).filter(([each]) => each !== day || !counts);
  return Math.max(0, ...others.map(([, total]) => total).filter((total) => typeof total === 'number'));
}

/** The total that answers a challenge: the day's result if that had the same dice and rules, or else the one on show. */
export function answerTo({ seed, rules, seat }: Challenge, { result, shown }: DailyStatus): number {
  const state = result?.state;
  const isSameGame = state?.seed === seed && rulesKey(state.rules) === rulesKey(rules);
  return isSameGame && state.seats[seat]?.level === null ? state.totals[seat] : shown.total;
}
