import type { BaseRecord } from '../../core/game/table.js';
import type { AnyGameStorage } from '../../storage/game-storage.js';
import type { Panel } from '../../ui/panels/panel.js';

export type Solver = typeof import('../coach/fetched.js');

/** The host's fetcher of pieces. */
export interface Supplier {
  readonly hasFailed: boolean;
  add(want: () => 'solver' | false | undefined): void;
  retry(): void;
}

export interface Studied {
  readonly match: { readonly record: BaseRecord };
  readonly storage: AnyGameStorage;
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
