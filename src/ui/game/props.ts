import type { GameRecord } from '../../core/game/record.js';
import type { GameState } from '../../core/game/state.js';
import type { GameCommand } from '../../core/match/game-match.js';
import type { Box } from '../../core/rules/card.js';
import type { Advice } from '../../features/coach/advice.js';
import type { OccasionScene } from '../../features/daily/scene.js';
import type { RoomScene } from '../../features/rooms/scene.js';
import type { Speed } from '../../storage/preferences.js';
import type { PanelContent } from '../panels/panel.js';
import type { WidgetActions, WidgetProps } from '../widget/props.js';
import type { Cheer } from './cheers.js';
import type { Pace } from './pace.js';

export type Aside = 'assisted' | Speed;

/** All that the views of a game draw from. */
export interface GameProps extends WidgetProps<GameRecord>, Advice {
  /** With the seats and the holds as this browser sees them. */
  state: GameState;
  can: Record<'roll' | 'hold' | 'undo' | 'hint' | 'skip', boolean>;
  /** What the page allows. */
  offers: Record<'hints' | 'undo', boolean>;
  pace: Pace;
  /** The dice are in the air, so the card offers nothing yet. */
  areOffersHidden: boolean;
  /** Undefined where the browser has no full screen. */
  isFullScreen: boolean | undefined;
  moment: Cheer | undefined;
  /** A passing word that needs no answer. */
  aside: Aside | undefined;
  /** The game as it was before an undo, until the next move. */
  undone: GameRecord | undefined;
  isSoundOn: boolean;
  /** Why a computer cannot go on, as the key of its text. */
  stall: 'diceFailed' | 'missing' | undefined;
  /** A scratch that waits for its second press. */
  confirming: Box | undefined;
  /** At the end, the best total of every other game under these rules. */
  bestBefore: number;
  /** The review or the record, while one is open. */
  study: PanelContent | undefined;
  /** There for a game that is daily or shared. */
  dailyTable: OccasionScene | undefined;
  /** There if the page has a `server`. */
  room: RoomScene | undefined;
}

export interface GameActions extends WidgetActions {
  /** Makes a wish by a press, which may have to wait where a script's would not. */
  press: (command: GameCommand) => void;
  pickBox: (box: Box) => void;
  askForHint: () => void;
  switchOdds: () => void;
  switchSound: () => void;
  switchSpeed: () => void;
  switchFullScreen: () => void;
}
