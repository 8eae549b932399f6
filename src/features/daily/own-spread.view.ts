import { nothing } from 'lit';
import type { Words } from '../../ui/texts/words.js';
import { spreadView } from '../../ui/views/spread.view.js';
import type { Progress } from './source.js';

/** The totals of all the player's days. The band of `marked` stands out. */
export function ownSpreadView(words: Words, progress: Progress | undefined, marked?: number): unknown {
  const totals = Object.values(progress?.days ?? {}).filter((total) => typeof total === 'number');
  if (!totals.length) return nothing;
  const counts = totals.map((total) => ({ total, count: 1 }));
  return spreadView(words, counts, marked, { title: 'spread', band: 'spreadBand' });
}
