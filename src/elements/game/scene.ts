import type { GameRecord } from '../../game/record.js';
import type { GameState } from '../../game/state.js';
import type { GameWish } from '../../match/game-match.js';
import type { Speed } from '../../match/library/choices.js';
import type { Box } from '../../rules/card.js';
import type { Advice } from '../coach/advice.js';
import type { OccasionScene } from '../daily/scene.js';
import type { PanelContent } from '../panels/panel.js';
import type { RoomScene } from '../room/scene.js';
import type { TableActions, TableScene } from '../table/scene.js';
import type { Moment } from './moments.js';
import type { Pace } from './pace.js';

export type Aside = 'assisted' | Speed;

/** All that the views of a game draw from. */
export interface GameScene extends TableScene<GameRecord>, Advice {
  /** With the seats and the holds as this browser sees them. */
  state: GameState;
  can: Record<'roll' | 'hold' | 'undo' | 'hint' | 'skip', boolean>;
  /** What the page allows. */
  offers: Record<'hints' | 'undo', boolean>;
  pace: Pace;
  /** The dice are in the air, so the card offers nothing yet. */
  areOffersVeiled: boolean;
  /** Undefined where the browser has no full screen. */
  isFullScreen: boolean | undefined;
  moment: Moment | undefined;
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
  occasion: OccasionScene | undefined;
  /** There if the page has a `server`. */
  room: RoomScene | undefined;
}

export interface GameActions extends TableActions {
  /** Makes a wish by a press, which may have to wait where a script's would not. */
  press: (wish: GameWish) => void;
  pickBox: (box: Box) => void;
  askForHint: () => void;
  switchOdds: () => void;
  switchSound: () => void;
  switchSpeed: () => void;
  switchFullScreen: () => void;
}
