import type { GameRecord } from '../../game/record.js';
import type { Library } from '../../match/library/library.js';
import type { Panel } from '../panels/panel.js';

export type Solver = typeof import('../coach/fetched.js');

/** The solver is a piece of its own, which may still be on its way. */
export interface Supplies {
  solver: () => Solver | undefined;
  wantSolver: (isWanted: () => boolean) => void;
}

export interface Studied {
  readonly match: { readonly record: GameRecord };
  readonly library: Library<GameRecord>;
  readonly panel: Panel | undefined;
}

/** What an open view needs of the controller that shows it. */
export interface Desk {
  solver: () => Solver | undefined;
  /** Draws again, and then moves the focus to the control with this `data-place`. */
  redraw: (place?: string) => void;
  fail: (error: unknown) => void;
}
