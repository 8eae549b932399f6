import type { Rename, SetLevel } from '../../core/game/seat-changes.js';
import type { BaseRecord, Table } from '../../core/game/table.js';
import type { Notice } from '../../core/match/match.js';
import type { PadState } from '../../core/pad/record.js';
import type { PadSeatChange } from '../../core/pad/seat-changes.js';
import type { Panel } from '../panels/panel.js';
import type { Words } from '../texts/words.js';

/** What the views of a game and of a pad both draw from. */
export interface WidgetProps<Saved extends BaseRecord = BaseRecord> {
  words: Words;
  colorScheme: string;
  record: Saved;
  state: PadState;
  /** The table that the page's attributes describe. */
  offered: Table;
  /** The dice are thrown on screen, so computers can play too. */
  hasDice: boolean;
  isUnderway: boolean;
  isOver: boolean;
  /** The people who have played on this device, while a panel offers them. */
  knownNames: readonly string[];
  /** Starting at the table in the open setup would leave no way back to the game in hand. */
  wouldAbandon: boolean;
  /** An unfinished game at the table that the open setup describes. */
  waiting: Saved | undefined;
  panel: Panel | undefined;
  notice: Notice | 'missing' | undefined;
}

/** A game takes the first two kinds, and a pad all but `SetLevel`. */
export type SeatCommand = Rename | SetLevel | PadSeatChange;

export interface WidgetActions {
  show: (panel: Panel) => void;
  /** Changes the open panel, starting from what it is now and not from what was last drawn. */
  amend: <Open extends Panel>(change: (panel: Open) => Partial<Open>) => void;
  close: () => void;
  newGame: () => void;
  /** Opens setup where it is offered, and asks first where a game would be lost. */
  askForNewGame: () => void;
  /** Starts a new game at the table in the open setup. */
  startSetup: () => void;
  resumeWaiting: () => void;
  reseat: (command: SeatCommand) => unknown;
  /** Fetches again what failed to arrive. */
  retry: () => void;
  /** Sees every click first, and swallows the second half of a double tap. */
  guardPress: EventListenerObject;
}
