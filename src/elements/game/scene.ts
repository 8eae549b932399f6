import type { GameRecord } from '../../game/record.js';
import type { GameState } from '../../game/state.js';
import type { GameWish } from '../../match/game-match.js';
import type { Stats } from '../../match/library/stats.js';
import type { Box } from '../../rules/card.js';
import type { Hint } from '../../strategy/hint.js';
import type { Odds } from '../../strategy/odds.js';
import type { Review } from '../../strategy/review.js';
import type { TableActions, TableScene } from '../table/scene.js';

/** All that the views of a game draw from. */
export interface GameScene extends TableScene<GameRecord> {
  state: GameState;
  can: Record<'roll' | 'hold' | 'undo' | 'hint', boolean>;
  /** What the page allows. */
  offers: Record<'hints' | 'undo', boolean>;
  isStill: boolean;
  isSoundOn: boolean;
  /** Why a computer cannot go on, as the key of its text. */
  stall: 'diceFailed' | 'missing' | undefined;
  /** A scratch that waits for its second press. */
  confirming: Box | undefined;
  hint: Hint | 'thinking' | undefined;
  showsOdds: boolean;
  odds: Odds | undefined;
  review: Review | undefined;
  /** Only where it is shown: at the end, and in its panel. */
  stats: Stats | undefined;
}

export interface GameActions extends TableActions {
  play: (wish: GameWish) => unknown;
  pickBox: (box: Box) => void;
  askForHint: () => void;
  switchOdds: () => void;
  switchSound: () => void;
  clearStats: () => void;
}
