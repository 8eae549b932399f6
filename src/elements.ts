import './elements/bundled.js';
import type { GeneralaDie } from './elements/die/die.element.js';
import type { GeneralaGame } from './elements/game/game.element.js';
import type { GeneralaScorecard } from './elements/scorecard/scorecard.element.js';
import type { GeneralaScorepad } from './elements/scorepad/scorepad.element.js';
import type { SavedPad } from './game/pad.js';
import type { SavedGame } from './game/record.js';

export { GeneralaDie } from './elements/die/die.element.js';
export { GeneralaGame } from './elements/game/game.element.js';
export { GeneralaScorecard } from './elements/scorecard/scorecard.element.js';
export { GeneralaScorepad } from './elements/scorepad/scorepad.element.js';

export type { GameEvents, ScorepadEvents } from './elements/events.js';
export type { Pace } from './elements/game/pace.js';
export type { RollDie } from './game/throw-dice.js';
export type { PadState, SavedPad as PadRecord } from './game/pad.js';
export type { SavedGame as GameRecord } from './game/record.js';
export type { GameState, Phase, RoomState } from './game/state.js';
export type { Seat } from './game/table.js';
export type { Strings } from './i18n/strings.js';
export type { Box, Card, Result } from './rules/card.js';
export type { Face } from './rules/dice.js';
export type { Level } from './rules/level.js';
export type { Preset, Rules } from './rules/rules.js';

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
