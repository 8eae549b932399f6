import type { GameState } from '../../core/game/state.js';
import type { RankedSettings } from '../../ui/base/ranked-settings.js';

export interface RankingSettings extends RankedSettings {
  readonly state: GameState;
}
