import { sum } from '../../core/rules/dice.js';

/** How many made each total. */
export type Counts = readonly { total: number; count: number }[];

interface Band {
  /** Its lowest total. */
  from: number;
  count: number;
  hasOwn: boolean;
}

const BANDS = 7;
const STEPS = [20, 25, 50, 100, 250];

/** Totals in seven bands of a round width, around their middle. `own` marks its band. */
export function spreadOf(counts: Counts, own: number | undefined): Band[] {
  const totals = counts.map(({ total }) => total);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const spanAt = (step: number) => Math.floor(most / step) - Math.floor(least / step) + 1;
  const step = STEPS.find((each) => spanAt(each) <= BANDS) ?? 1000;
  const first = Math.max(0, Math.floor(least / step) - Math.floor(Math.max(0, BANDS - spanAt(step)) / 2));
  const bandOf = (total: number) => Math.min(BANDS - 1, Math.floor(total / step) - first);
  return Array.from({ length: BANDS }, (_, band) => ({
    from: (first + band) * step,
    count: sum(counts.filter(({ total }) => bandOf(total) === band).map(({ count }) => count)),
    hasOwn: own !== undefined && bandOf(own) === band,
  }));
}
