import type { PadEntry, PadRecord } from '../../core/pad/record.js';
import type { WidgetActions, WidgetProps } from '../../ui/widget/props.js';

export interface PadProps extends WidgetProps<PadRecord> {
  /** The screen is too low for eleven rows. */
  isSideways: boolean;
  /** The pad as it was before an undo, until the next change. */
  undone: PadRecord | undefined;
  /** Each seat's wins this evening. Only between games. */
  wins: number[] | undefined;
}

export interface PadActions extends WidgetActions {
  enter: (entry: PadEntry) => unknown;
  undo: () => unknown;
  rematch: () => void;
}
