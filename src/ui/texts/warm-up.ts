import { nextSlice } from '../../core/time-slices.js';
import type { Words } from './words.js';

/** Each part of `Intl` is slow the first time, and all of them in one drawing would be a long task. */
export async function warmFormats(words: Words, signal: AbortSignal): Promise<void> {
  for (const use of [
    () => words.number(0.5),
    () => words.points(2),
    () => words.list([]),
    () => new Intl.DateTimeFormat(words.locale, { dateStyle: 'medium' }).format(0),
  ]) {
    await nextSlice(signal);
    use();
  }
}
