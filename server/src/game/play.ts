import * as v from 'valibot';
import { turnOf, type GameRecord } from '../../../src/core/game/record.js';
import { apply } from '../../../src/core/game/referee.js';
import type { Intent } from '../../../src/core/match/strategies.js';
import { ALL_BOXES } from '../../../src/core/rules/card.js';
import { replay } from '../../../src/core/rules/turns.js';
import { Refusal } from '../refusal.js';
import type { Dealer } from './dealer.js';

/** The schemas of the moves that every game has. */
export const PLAYS = [
  v.object({ type: v.literal('roll') }),
  v.object({ type: v.literal('hold'), held: v.pipe(v.array(v.boolean()), v.length(5)) }),
  v.object({ type: v.literal('score'), box: v.picklist(ALL_BOXES) }),
] as const;

export const VERSION = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export interface Played {
  status: 'playing' | 'over';
  record: GameRecord;
}

/** The game after a play, a person's or a computer's. The widget's referee says what is legal. */
export function play(before: GameRecord, seat: number, intent: Intent, deal: Dealer): Played {
  const refereed = apply(before, seat, intent.type === 'roll' ? { ...intent, dice: deal(before) } : intent);
  if (!refereed.record)
    throw new Refusal(seat === turnOf(before).seat ? 'illegal_move' : 'other_seat', refereed.refusal);
  const record = refereed.record.startedAt
    ? refereed.record
    : { ...refereed.record, startedAt: new Date().toISOString() };
  return { status: replay(record).result ? 'over' : 'playing', record };
}
