import type { GameRecord } from '../game/record.js';
import type { Rename, SetLevel } from '../game/seat-changes.js';
import type { GameState } from '../game/state.js';
import type { Box } from '../rules/card.js';
import type { Match } from './match.js';

/** What a person can ask of a game. `hold` toggles unless told which. */
export type GameWish =
  | { type: 'roll' | 'undo' | 'assist' | 'skip' }
  | { type: 'hold'; die: number; held?: boolean }
  | { type: 'score'; box: Box }
  | Rename
  | SetLevel;

export interface GameMatch extends Match<GameRecord, GameState, GameWish> {
  /** Why a computer cannot go on. A wish to roll makes it try again. */
  readonly stall: { cause: unknown } | undefined;
  /** The computers were asked to skip their pauses, until a person is next. */
  readonly isHurried: boolean;
  can(wish: GameWish): boolean;
}
