import { isRefused, isRefusedFor, Refused, WrongAddress } from '../../../client/request.js';
import { SignInFailure } from '../../../client/user-token.js';
import { addDays } from '../../../core/days/calendar.js';
import type { Day } from '../../../core/days/day.js';
import type { TextKey } from '../../../ui/texts/strings.js';
import type { Words } from '../../../ui/texts/words.js';
import { dateText } from '../wording.js';
import type { SeenDay } from './seen-days.js';
import type { TryMatch } from './try-match.js';

const VERDICTS = {
  fair: 'rankedDiceFair',
  unchecked: 'rankedDiceUnchecked',
  forged: 'rankedDiceForged',
} as const;

/** How many days a warning about the dice stays. */
const WARNING_DAYS = 7;

/** Why the try cannot be played just now, if it cannot. */
export function problemOf({ client, record }: TryMatch): TextKey | undefined {
  const { isConnected, failure, refusal } = client;
  // Reading can work while a move is held back, as when no more guests can be made here.
  if (isRefused(refusal, 429)) return 'rankedBusy';
  if (isConnected !== false) return undefined;
  if (isRefusedFor(failure, 'no_guests')) return 'rankedNeedsSignIn';
  if (isRefusedFor(failure, 'try_used')) return 'rankedTryUsed';
  if (isRefusedFor(failure, 'expired_token')) return 'rankedSignInExpired';
  if (isRefused(failure, 429)) return 'rankedBusy';
  if (isRefusedFor(failure, 'wrong_token') || failure instanceof SignInFailure) return 'rankedSignInRefused';
  if (failure instanceof WrongAddress || failure instanceof Refused) return 'rankedBroken';
  if (record.turns.length) return 'rankedInterrupted';
  return navigator.onLine ? 'rankedUnreachable' : 'rankedOffline';
}

/** What this browser found of the latest dice that it checked, or a recent warning. */
export function verdictText(words: Words, seenDays: Record<Day, SeenDay>, today: Day): string {
  const checked = Object.entries(seenDays).flatMap(([day, { verdict }]) => (verdict ? { day, verdict } : []));
  const warning = checked.findLast(
    ({ day, verdict }) => verdict === 'forged' && day >= addDays(today, -WARNING_DAYS),
  );
  const told = warning ?? checked.at(-1);
  return told ? words.say(VERDICTS[told.verdict], { date: dateText(words, told.day) }) : '';
}
