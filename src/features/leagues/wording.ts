import { Refused, WrongAddress } from '../../client/request.js';
import { SignInFailure } from '../../client/user-token.js';
import { nameKey } from '../../core/game/name-key.js';
import type { KnownCause } from '../../core/protocol/causes.js';
import type { League } from '../../core/protocol/league.js';
import type { TextKey } from '../../ui/texts/strings.js';
import type { Words } from '../../ui/texts/words.js';

const MOST_WINNERS_NAMED = 3;

const PROBLEMS: Partial<Record<KnownCause, TextKey>> = {
  no_guests: 'leagueSignIn',
  wrong_token: 'leagueSignInFailed',
  expired_token: 'leagueSignInFailed',
  league_full: 'leagueFull',
  too_many_leagues: 'leagueTooMany',
  no_league: 'leagueChanged',
  not_member: 'leagueChanged',
  not_founder: 'leagueChanged',
};

export function problemOf(error: unknown): TextKey {
  if (error instanceof SignInFailure) return 'leagueSignInFailed';
  if (error instanceof WrongAddress) return 'leagueWrongAddress';
  if (!(error instanceof Refused)) return 'leagueUnreachable';
  return PROBLEMS[error.code as KnownCause] ?? (error.status === 429 ? 'leagueBusy' : 'leagueRefused');
}

/**
 * Keeps a name that runs from right to left from taking the sentence around it along. A Latin one stays bare,
 * as Spanish joins "Ana e Inés" by its first letter.
 */
export const isolated = (name: string): string =>
  /[\u0590-\uffff]/.test(name) ? `\u2068${name}\u2069` : name;

/** What each member is called, by number. A second "Ana" is "Ana (2)". */
export function memberNames({ members }: League): Map<number, string> {
  const counts = new Map<string, number>();
  return new Map(
    members
      .toSorted((one, other) => one.number - other.number)
      .map(({ number, name }) => {
        const count = (counts.get(nameKey(name)) ?? 0) + 1;
        counts.set(nameKey(name), count);
        return [number, count > 1 ? `${name} (${count})` : name];
      }),
  );
}

export function lastWeekText(words: Words, league: League): string | undefined {
  if (!league.lastWeek) return undefined;
  const { winners, total } = league.lastWeek;
  const points = words.points(total);
  if (winners.length > MOST_WINNERS_NAMED)
    return words.say('leagueManyWon', { count: winners.length, points });
  if (winners.length === 1 && winners[0] === league.you) return words.say('leagueYouWon', { points });
  const all = memberNames(league);
  const names = words.list(winners.map((number) => isolated(all.get(number)!)));
  return words.say('leagueWon', { count: winners.length, names, points });
}
