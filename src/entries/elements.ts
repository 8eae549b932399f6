import type { SavedGame } from '../core/game/record.js';
import type { SavedPad } from '../core/pad/record.js';
import type { GeneralaButton } from '../ui/parts/button.element.js';
import type { GeneralaDice } from '../ui/parts/dice.element.js';
import type { GeneralaLog } from '../ui/parts/log.element.js';
import type { GeneralaResult } from '../ui/parts/result.element.js';
import type { GeneralaStatus } from '../ui/parts/status.element.js';
import type { GeneralaDie } from './bundled/die.js';
import type { GeneralaGame } from './bundled/game.js';
import type { GeneralaRanking } from './bundled/ranking.js';
import type { GeneralaScorecard } from './bundled/scorecard.js';
import type { GeneralaScorepad } from './bundled/scorepad.js';

// It has no side effect, so a bundler keeps only the elements that are imported.
export { GeneralaDie } from './bundled/die.js';
export { GeneralaGame } from './bundled/game.js';
export { GeneralaRanking } from './bundled/ranking.js';
export { GeneralaScorecard } from './bundled/scorecard.js';
export { GeneralaScorepad } from './bundled/scorepad.js';
export { GeneralaButton } from '../ui/parts/button.element.js';
export { GeneralaDice } from '../ui/parts/dice.element.js';
export { GeneralaLog } from '../ui/parts/log.element.js';
export { GeneralaResult } from '../ui/parts/result.element.js';
export { GeneralaStatus } from '../ui/parts/status.element.js';

export type { UserToken } from '../client/user-token.js';
export type { SavedGame as GameRecord } from '../core/game/record.js';
export type { DailyState, GameState, Phase, RoomState } from '../core/game/state.js';
export type { Seat } from '../core/game/table.js';
export type { RollDie } from '../core/game/throw-dice.js';
export type { PadState, SavedPad as PadRecord } from '../core/pad/record.js';
export type { RoomNotification, RoomSummary } from '../core/protocol/room-summary.js';
export type { Box, Card, Result } from '../core/rules/card.js';
export type { Face } from '../core/rules/dice.js';
export type { Level } from '../core/rules/level.js';

export type { Preset, Rules } from '../core/rules/rules.js';
export type { Strings } from '../locales/en.js';
export type { GameEvents, ScorepadEvents } from '../ui/base/event-types.js';
export type { Pace } from '../ui/game/pace.js';

/** What `save()` gives and `load` takes, on either element. */
export type Saved = SavedGame | SavedPad;

declare global {
  interface HTMLElementTagNameMap {
    'generala-button': GeneralaButton;
    'generala-dice': GeneralaDice;
    'generala-die': GeneralaDie;
    'generala-game': GeneralaGame;
    'generala-log': GeneralaLog;
    'generala-ranking': GeneralaRanking;
    'generala-result': GeneralaResult;
    'generala-scorecard': GeneralaScorecard;
    'generala-scorepad': GeneralaScorepad;
    'generala-status': GeneralaStatus;
  }
}
