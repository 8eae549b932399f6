import type { Settings } from '../settings.js';
import type { Solver } from '../solver/solver.js';
import type { Store } from '../store/store.js';
import type { App } from './context.js';
import type { Limits } from './limits.js';

/** What all features share. */
export interface Services {
  settings: Settings;
  store: Store;
  limits: Limits;
  solver: Solver;
}

/** A metric that is read at each scrape, and left out if that fails. */
export interface FeatureGauge {
  name: string;
  help: string;
  /** With a label, `read` gives a number for each of the label's values. */
  label?: string;
  read(): number | Promise<number | Record<string, number>>;
}

export interface Feature {
  /** Where its routes are, such as `/rooms`. */
  path: string;
  routes: App;
  gauges?: FeatureGauge[];
  /** Called once the server listens. */
  start?(): void;
  /** The database stays open until it resolves. */
  stop?(): void | Promise<void>;
}
