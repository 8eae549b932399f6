import type { BaseRecord } from '../../core/game/table.js';

/** What is open over the board. A feature may add fields of its own. */
export interface Panel {
  name: string;
  /** The past game that it is about, if not the one on the table. */
  record?: BaseRecord;
  /** It closes once the game has moved on from what it is about. */
  appliesTo?: (record: BaseRecord) => boolean;
}

/** A panel as the dialog draws it. It has no body while that is being loaded. */
export interface PanelContent {
  title: string;
  body?: unknown;
  /** A short question: it floats over the board and leaves it in sight. */
  isSmall?: boolean;
  /** A form, whose fields would gain nothing from a wide table's width. */
  isForm?: boolean;
  /** Names the view, if the panel has several. Each has its own scroll position. */
  key?: string;
}

/** For a panel that closes as soon as the game is no longer exactly this. */
export const sameRecord = (record: BaseRecord): Pick<Panel, 'appliesTo'> => ({
  appliesTo: (now) => now === record,
});
