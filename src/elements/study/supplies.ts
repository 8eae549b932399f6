import type { Kept } from '../../match/library/kind.js';
import type { AnyLibrary } from '../../match/library/library.js';
import type { Panel } from '../panels/panel.js';

export type Solver = typeof import('../coach/fetched.js');

/** The host's fetcher of pieces. */
export interface Supplier {
  readonly hasFailed: boolean;
  add(want: () => 'solver' | false | undefined): void;
  retry(): void;
}

export interface Studied {
  readonly match: { readonly record: Kept };
  readonly library: AnyLibrary;
  readonly panel: Panel | undefined;
}

/** What an open view needs of the controller that shows it. */
export interface Desk {
  /** A piece of its own, which may still be on its way. */
  solver: () => Solver | undefined;
  supplier: Supplier;
  /** Draws again, and then moves the focus to the control with this `data-place`. */
  redraw: (place?: string) => void;
  fail: (error: unknown) => void;
}
