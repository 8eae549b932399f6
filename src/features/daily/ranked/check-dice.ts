import { askDay } from '../../../client/daily-api.js';
import type { Player } from '../../../client/player.js';
import { messageOf } from '../../../core/check.js';
import type { Day } from '../../../core/days/day.js';
import { canCheckDice, checkDealt } from '../../../core/protocol/proof.js';
import { thrownOf, type SeenDays } from './seen-days.js';

/**
 * Gives a verdict on each day before `today` whose secret is out, and resolves to what was found wrong. A day of which
 * the server tells nothing is left for the next visit.
 */
export async function checkClosedDays(player: Player, seenDays: SeenDays, today: Day): Promise<string[]> {
  const faults = [];
  for (const [day, { commitment, dice, verdict }] of Object.entries(seenDays.all)) {
    const secret = !verdict && day < today && (await askDay(player, day).catch(() => undefined))?.secret;
    if (!secret) continue;
    try {
      if (canCheckDice()) await checkDealt({ secret, commitment, salts: [] }, dice.map(thrownOf));
      seenDays.amend(day, { verdict: canCheckDice() ? 'fair' : 'unchecked' });
    } catch (error) {
      seenDays.amend(day, { verdict: 'forged' });
      faults.push(`the ranked dice of ${day} cannot be trusted: ${messageOf(error)}`);
    }
  }
  return faults;
}
