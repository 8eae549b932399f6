import type { PadEntry, PadRecord, PadState } from '../../game/pad.js';
import type { TableActions, TableScene } from '../table/scene.js';

export interface PadScene extends TableScene<PadRecord> {
  state: PadState;
}

export interface PadActions extends TableActions {
  enter: (entry: PadEntry) => unknown;
  undo: () => unknown;
}
