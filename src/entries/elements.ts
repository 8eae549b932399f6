import type { SavedGame } from '../core/game/record.js';
import type { SavedPad } from '../core/pad/record.js';
import type { GeneralaScorepad } from '../features/scorepad/scorepad.element.js';
import type { GeneralaDie } from '../ui/die/die.element.js';
import type { GeneralaGame } from '../ui/game/game.element.js';
import type { GeneralaScorecard } from '../ui/scorecard/scorecard.element.js';
import './bundled.js';

export { GeneralaDie } from '../ui/die/die.element.js';
export { GeneralaGame } from '../ui/game/game.element.js';
export { GeneralaScorecard } from '../ui/scorecard/scorecard.element.js';
export { GeneralaScorepad } from '../features/scorepad/scorepad.element.js';

export type { GameEvents, ScorepadEvents } from '../ui/base/event-types.js';
export type { Pace } from '../ui/game/pace.js';
export type { RollDie } from '../core/game/throw-dice.js';
export type { PadState, SavedPad as PadRecord } from '../core/pad/record.js';
export type { SavedGame as GameRecord } from '../core/game/record.js';
export type { GameState, Phase, RoomState } from '../core/game/state.js';
export type { Seat } from '../core/game/table.js';
export type { Strings } from '../ui/texts/strings.js';
export type { Box, Card, Result } from '../core/rules/card.js';
export type { Face } from '../core/rules/dice.js';
export type { Level } from '../core/rules/level.js';
export type { Preset, Rules } from '../core/rules/rules.js';

/** What `save()` gives and `load` takes, on either element. */
export type Saved = SavedGame | SavedPad;

declare global {
  interface HTMLElementTagNameMap {
    'generala-die': GeneralaDie;
    'generala-game': GeneralaGame;
    'generala-scorecard': GeneralaScorecard;
    'generala-scorepad': GeneralaScorepad;
  }
}
