import type { Day } from '../../core/days/day.js';
import type { GameState } from '../../core/game/state.js';
import type { Words } from '../../ui/texts/words.js';
import type { Challenge } from './challenge.js';

/** How a game stands as a day's or as a friend's. */
export interface DailyStatus {
  state: GameState;
  /** The seat whose total is shared and compared. */
  seat: number;
  day: Day | undefined;
  isPractice: boolean;
  streak: number;
  challenge: Challenge | undefined;
  /** Undefined once today's game is waiting. */
  untilTomorrow: number | undefined;
  expertTotal: number | undefined;
}

const dateText = ({ locale }: Words, day: Day): string =>
  new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', timeZone: 'UTC' }).format(
    Date.parse(day),
  );

export function bannerTexts(words: Words, { day, isPractice, streak, challenge }: DailyStatus): string[] {
  return [
    day && words.say(isPractice ? 'dailyPractice' : 'dailyOf', { date: dateText(words, day) }),
    challenge
      ? words.say('toBeat', { total: challenge.total })
      : day && streak && words.say('dailyStreak', { count: streak }),
  ].flatMap((text) => text || []);
}

export function closingTexts(words: Words, status: DailyStatus): string[] {
  const { state, seat, day, challenge, untilTomorrow, expertTotal } = status;
  const total = state.totals[seat];
  const texts = [];
  if (challenge && !state.result?.instant) {
    const key =
      total > challenge.total ? 'challengeWon' : total < challenge.total ? 'challengeLost' : 'challengeTied';
    texts.push(words.say(key, { total, other: challenge.total }));
  }
  if (expertTotal !== undefined) texts.push(words.say('expertMade', { total, expert: expertTotal }));
  if (day && untilTomorrow !== undefined) {
    const minutes = Math.ceil(untilTomorrow / 60_000);
    texts.push(words.say('nextGameIn', { hours: Math.floor(minutes / 60), minutes: minutes % 60 }));
  }
  return texts;
}

/** It tells the total and nothing of the dice or the boxes, which would spoil the game. */
export function shareText(words: Words, { state, seat, day, isPractice, streak }: DailyStatus): string {
  const points = words.points(state.totals[seat]);
  return [
    day
      ? words.say('shareDaily', { date: dateText(words, day), points })
      : words.say('shareGame', { points }),
    isPractice ? words.say('sharePractice') : state.assisted && words.say('shareAssisted'),
    day && !isPractice && streak > 1 && words.say('shareStreak', { count: streak }),
    words.say('shareDare'),
  ]
    .filter(Boolean)
    .join(' ');
}
