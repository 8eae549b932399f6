import { houseRulesOf } from '../../core/rules/rules.js';
import { LONGEST_CODE, type Challenge } from './challenge.js';

/** JSON in URL-safe base64, which messaging apps leave whole. Undefined if the seed is too long for a link. */
export function codeOf({ seed, rules, seat, total }: Challenge): string | undefined {
  const bytes = new TextEncoder().encode(JSON.stringify([1, seed, houseRulesOf(rules), seat, total]));
  if (bytes.length > LONGEST_CODE * 0.75) return undefined;
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}
