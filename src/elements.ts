import type { GeneralaDie } from './elements/die/die.js';
import type { GeneralaGame } from './elements/game/game.js';
import type { GeneralaScorecard } from './elements/scorecard/scorecard.js';
import type { GeneralaScorepad } from './elements/scorepad/scorepad.js';

export { GeneralaDie } from './elements/die/die.js';
export { GeneralaGame } from './elements/game/game.js';
export { GeneralaScorecard } from './elements/scorecard/scorecard.js';
export { GeneralaScorepad } from './elements/scorepad/scorepad.js';

export type { GameEvents, ScorepadEvents } from './elements/events.js';
export type { Pace } from './elements/game/pace.js';
export type { PadRecord, PadState } from './game/pad.js';
export type { GameRecord } from './game/record.js';
export type { GameState, Phase } from './game/state.js';
export type { Seat } from './game/table.js';
export type { Strings } from './i18n/strings.js';
export type { Box, Card, Result } from './rules/card.js';
export type { Face } from './rules/dice.js';
export type { Level } from './rules/level.js';
export type { Preset, Rules } from './rules/rules.js';

declare global {
  interface HTMLElementTagNameMap {
    'generala-die': GeneralaDie;
    'generala-game': GeneralaGame;
    'generala-scorecard': GeneralaScorecard;
    'generala-scorepad': GeneralaScorepad;
  }
}
