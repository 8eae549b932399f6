import { check, checkObject, checkWhole, messageOf, within } from '../../core/check.js';
import { checkLength, PERSON, type Seat, type Table } from '../../core/game/table.js';
import { MAX_SEATS } from '../../core/rules/position.js';
import { resolveRules, type Rules } from '../../core/rules/rules.js';
import { CHALLENGE_PARAMETER, parameterOf } from '../../ui/base/page-address.js';

/** What a friend needs to play the same game. */
export interface Challenge {
  seed: string;
  rules: Rules;
  /** A seed deals each seat its own dice. */
  seat: number;
  total: number;
}

export const LONGEST_CODE = 2000;

/** Throws the cause if the code is damaged. */
function readChallenge(code: string): Challenge {
  check(code.length <= LONGEST_CODE, 'its length', code.length, `at most ${LONGEST_CODE}`);
  const [version, seed, rules, seat, total] = within('it is cut off or damaged', () => {
    const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(binary, (sign) => sign.charCodeAt(0));
    return [...(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) as unknown[])];
  });
  check(version === 1, 'its version', version, '1');
  check(typeof seed === 'string' && seed, 'seed', seed, 'text');
  checkLength('seed', seed);
  checkObject('rules', rules);
  checkWhole('seat', seat, 0, MAX_SEATS - 1);
  checkWhole('total', total, 0, 5000);
  return { seed, rules: resolveRules(rules), seat, total };
}

export type Link = { challenge?: Challenge; damage?: string };

export function readLink(page: Document): Link {
  const code = parameterOf(page, CHALLENGE_PARAMETER);
  try {
    return code === null ? {} : { challenge: readChallenge(code) };
  } catch (error) {
    return { damage: messageOf(error) };
  }
}

/** The page's seats, if a person has the challenger's; otherwise as many computers as it takes to reach that seat. */
export function tableFor({ seed, rules, seat }: Challenge, seats: readonly Seat[]): Table {
  const computers = Array<Seat>(seat).fill({ name: '', level: 'classic' });
  return { seed, rules, seats: seats[seat]?.level === null ? seats : [...computers, PERSON] };
}
