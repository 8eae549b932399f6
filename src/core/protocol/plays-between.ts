import { turnOf, type GameRecord } from '../game/record.js';
import { apply, type Play } from '../game/referee.js';

/** A play, and the record just after it. */
export interface Step {
  play: Play;
  record: GameRecord;
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The play with which `target` goes on from where `record` stands, if it does. */
function nextPlay(record: GameRecord, target: GameRecord): Play | undefined {
  const { roll, held } = turnOf(record);
  const turn = target.turns[record.turns.length - (roll ? 1 : 0)];
  const lastHeld = turn?.throws[roll - 1]?.held;
  if (lastHeld && !isSame(lastHeld, held)) return { type: 'hold', held: lastHeld };
  if (turn?.throws[roll]) return { type: 'roll', dice: turn.throws[roll].dice };
  return turn?.box ? { type: 'score', box: turn.box } : undefined;
}

/** A server sends whole records, so this finds what happened between two. Undefined if no plays lead there. */
export function playsBetween(before: GameRecord, after: GameRecord): Step[] | undefined {
  const steps: Step[] = [];
  let record = { ...after, turns: before.turns };
  for (let play; (play = nextPlay(record, after));) {
    const refereed = apply(record, turnOf(record).seat, play);
    if (!refereed.record) break;
    record = refereed.record;
    steps.push({ play, record });
  }
  return isSame(record.turns, after.turns) ? steps : undefined;
}
