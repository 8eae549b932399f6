import { dayBefore } from '../../core/days/calendar.js';
import type { Day } from '../../core/days/day.js';
import { dateFormat } from '../../ui/texts/dates.js';
import type { Words } from '../../ui/texts/words.js';
import { gridOf } from './grid.js';
import { answerTo, type DailyStatus } from './status.js';

const EMOJI = { good: '🟩', fair: '🟨', none: '⬜' };

export const dateText = (words: Words, day: Day): string =>
  dateFormat(words, { day: 'numeric', month: 'short' })(day);

/** The game's name, with its number if it has one. */
export const titleText = (words: Words, name: string, number: number | null): string =>
  number === null ? name : words.say('dailyTitle', { name, number: String(number) });

export function bannerTexts(
  words: Words,
  { day, number, counts, progress, challenge }: DailyStatus,
): string[] {
  const key = !counts ? 'dailyPractice' : number === null ? 'dailyOf' : 'dailyNumbered';
  const streak = progress?.streak;
  return [
    day && words.say(key, { date: dateText(words, day), number: String(number) }),
    challenge
      ? words.say('toBeat', { total: challenge.total })
      : day && streak && words.say('dailyStreak', { count: streak }),
  ].flatMap((text) => text || []);
}

export function challengeText(words: Words, status: DailyStatus): string {
  const { challenge, shown } = status;
  if (!challenge || shown.state.result?.instant) return '';
  const [total, other] = [answerTo(challenge, status), challenge.total];
  const key = total > other ? 'challengeWon' : total < other ? 'challengeLost' : 'challengeTied';
  return words.say(key, { total, other });
}

/** Nothing while today's game is waiting. */
export function nextGameText(words: Words, { day, schedule, progress }: DailyStatus): string {
  if (!day || !schedule || progress?.days[schedule.today] === undefined) return '';
  const minutes = Math.ceil(schedule.untilTomorrow() / 60_000);
  return words.say('nextGameIn', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

export const expertText = (words: Words, { shown }: DailyStatus, expert: number | undefined): string =>
  expert === undefined ? '' : words.say('expertMade', { total: shown.total, expert });

const sentences = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join(' ');

/** It tells of the day's result if there is one, whatever was played since. */
export function shareText(words: Words, status: DailyStatus, name: string, isSameDice: boolean): string {
  const { day, number, result, shown, schedule, progress } = status;
  const score = result ?? shown;
  const points = words.points(score.total);
  const assisted = score.state?.assisted && words.say('shareAssisted');
  if (!day) return sentences(words.say('shareGame', { name, points }), assisted, words.say('shareDare'));
  const streak = result && schedule && day >= dayBefore(schedule.today) ? (progress?.streak ?? 0) : 0;
  const values = { name: titleText(words, name, number), date: dateText(words, day), points };
  return [
    sentences(words.say('shareDaily', values), result ? assisted : words.say('sharePractice')),
    ...gridOf(score).map((row) => row.map((mark) => EMOJI[mark]).join('')),
    sentences(...(result?.shareNotes ?? []), streak > 1 && words.say('shareStreak', { count: streak })),
    isSameDice && words.say('shareDare'),
  ]
    .filter(Boolean)
    .join('\n');
}
