import type { PadRecord } from '../../core/pad/record.js';
import type { Box } from '../../core/rules/card.js';
import type { Panel } from '../../ui/dialog/panel.js';
import type { WidgetProps } from '../../ui/props.js';
import type { Winner } from './recent-wins.js';

export interface PadProps extends WidgetProps<PadRecord> {
  /** The screen is too low for eleven rows. */
  isSideways: boolean;
  /** The pad as it was before an undo, until the next change. */
  undone: PadRecord | undefined;
  /** Who has won this evening. Only between games. */
  wins: Winner[] | undefined;
}

/** The panel `entry`, which asks what to write in one box. */
export type EntryPanel = Panel & { seat: number; box: Box };
