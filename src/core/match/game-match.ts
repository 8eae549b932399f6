import { turnOf, type GameRecord } from '../game/record.js';
import type { Play } from '../game/referee.js';
import type { Rename, SetLevel } from '../game/seat-changes.js';
import type { GameState } from '../game/state.js';
import type { Box } from '../rules/card.js';
import type { Match } from './match.js';
import type { Intent } from './strategies.js';

/** What a person can ask of a game. `hold` toggles unless told which. */
export type GameCommand =
  | { type: 'roll' | 'undo' | 'assist' | 'skip' }
  | { type: 'hold'; die: number; held?: boolean }
  | { type: 'score'; box: Box }
  | Rename
  | SetLevel;

/** What a command to roll, hold or score asks of the referee. */
export function intentOf(record: GameRecord, command: GameCommand): Intent {
  if (command.type !== 'hold') return command as Intent;
  const { held } = turnOf(record);
  return { type: 'hold', held: held.with(command.die, Boolean(command.held ?? !held[command.die])) };
}

/** A roll whose dice are not known yet is tried with those that lie there. */
export const trialOf = (record: GameRecord, intent: Intent): Play =>
  intent.type === 'roll' ? { ...intent, dice: turnOf(record).dice } : intent;

export interface GameMatch extends Match<GameRecord, GameState, GameCommand> {
  /** Why a computer cannot go on. A command to roll makes it try again. */
  readonly stall: { cause: unknown } | undefined;
  /** The computers were asked to skip their pauses, until a person is next. */
  readonly isHurried: boolean;
  /** A computer on this device is taking long over its move. */
  readonly isThinking?: boolean;
  /** The holds to draw, which may be ahead of the record's. */
  readonly held: readonly boolean[];
  can(command: GameCommand): boolean;
}
