import { heldFaces, holdsFor, keyOf } from '../rules/dice.js';
import type { Level, Strategy } from '../rules/level.js';
import type { Rules } from '../rules/rules.js';
import { replay } from '../rules/turns.js';
import { turnOf, type GameRecord, type Play } from './record.js';
import { throwDice, type RollDie } from './throw-dice.js';

/** What a game takes from its surroundings. It is asked anew each time, so it can change in mid-game. */
export interface Surroundings {
  rollDie(): RollDie | null | undefined;
  /** Milliseconds that a computer waits before each step. */
  pause(): number;
  strategy(level: Level, rules: Rules): Strategy;
}

export interface Thinking {
  record: GameRecord;
  surroundings: Surroundings;
}

/** The computer's next step. It follows from the record alone, so a reloaded turn carries on where it was. */
export async function nextPlay({ record, surroundings }: Thinking, signal: AbortSignal): Promise<Play> {
  const { seat, roll, dice, held } = turnOf(record);
  if (roll) {
    const strategy = surroundings.strategy(record.seats[seat].level!, record.rules);
    const move = await strategy.choose({ cards: replay(record).cards, seat, dice, roll }, signal);
    signal.throwIfAborted();
    if (move.type === 'score') return move;
    if (keyOf(move.keep) !== keyOf(heldFaces(dice, held))) {
      return { type: 'hold', held: holdsFor(move.keep, dice, held) };
    }
  }
  return { type: 'roll', dice: throwDice(record, surroundings.rollDie()) };
}

/** Lets the computers at the table think while a person is busy. */
export async function thinkAhead({ record, surroundings }: Thinking, signal: AbortSignal): Promise<void> {
  for (const { level } of record.seats) {
    if (level) await surroundings.strategy(level, record.rules).prepare(signal);
  }
}
