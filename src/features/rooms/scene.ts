import type { PanelContent } from '../../ui/panels/panel.js';

/** What rooms add to a game's scene. */
export interface RoomScene {
  /** The line above the board. */
  bar: unknown;
  /** While the panel `room` is open. */
  panel?: PanelContent;
  /** There while the game is in a room. */
  inside?: {
    /** In place of the usual sentences of the status line, whenever no box can be chosen. */
    status: string[] | undefined;
    /** What is said of the dice at the end. */
    verdict: string[];
    /** What the bar says, for a screen reader. */
    announcement: string;
    /** What the main button does in place of rolling. */
    action: { label: string; press: () => void } | undefined;
    /** In place of Play again. */
    buttons: unknown;
  };
}
