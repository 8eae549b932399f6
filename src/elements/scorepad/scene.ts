import type { PadEntry, PadRecord } from '../../game/pad.js';
import type { TableActions, TableScene } from '../table/scene.js';

export interface PadScene extends TableScene<PadRecord> {
  /** The screen is too low for eleven rows. */
  isSideways: boolean;
  /** The pad as it was before an undo, until the next change. */
  undone: PadRecord | undefined;
  /** Each seat's wins this evening. Only between games. */
  wins: number[] | undefined;
}

export interface PadActions extends TableActions {
  enter: (entry: PadEntry) => unknown;
  undo: () => unknown;
  rematch: () => void;
}
