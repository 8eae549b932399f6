import { check, checkObject, checkWhole, within } from '../../core/check.js';
import { checkLength, PERSON, type Seat, type Table } from '../../core/game/table.js';
import { MAX_SEATS } from '../../core/rules/position.js';
import { houseRulesOf, resolveRules, type Rules } from '../../core/rules/rules.js';

/** What a friend needs to play the same game. */
export interface Challenge {
  seed: string;
  rules: Rules;
  /** A seed deals each seat its own dice. */
  seat: number;
  total: number;
}

const LONGEST_CODE = 2000;

/** JSON in URL-safe base64, which messaging apps leave whole. Undefined if the seed is too long for a link. */
export function codeOf({ seed, rules, seat, total }: Challenge): string | undefined {
  const bytes = new TextEncoder().encode(JSON.stringify([1, seed, houseRulesOf(rules), seat, total]));
  if (bytes.length > LONGEST_CODE * 0.75) return undefined;
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** Throws the cause if the code is damaged. */
export function readChallenge(code: string): Challenge {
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

/** The page's seats, if a person has the challenger's; otherwise as many computers as it takes to reach that seat. */
export function tableFor({ seed, rules, seat }: Challenge, seats: readonly Seat[]): Table {
  const computers = Array<Seat>(seat).fill({ name: '', level: 'classic' });
  return { seed, rules, seats: seats[seat]?.level === null ? seats : [...computers, PERSON] };
}
