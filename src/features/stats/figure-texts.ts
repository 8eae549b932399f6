import type { Stats } from '../../storage/history/stats.js';
import type { Words } from '../../ui/texts/words.js';
import type { Person } from './people.js';

export const bestText = (words: Words, { best }: Stats): string => (best ? words.number(best) : '–');

export const meanText = (words: Words, { fullCards, fullCardPoints }: Stats): string =>
  fullCards ? words.number(fullCardPoints / fullCards) : '–';

export const personText = (words: Words, { name }: Person): string => words.name([{ name, level: null }], 0);

const dateFormats = new WeakMap<Words, Intl.DateTimeFormat>();

export function dateText(words: Words, time: number): string {
  if (!dateFormats.has(words))
    dateFormats.set(words, new Intl.DateTimeFormat(words.locale, { dateStyle: 'medium' }));
  return dateFormats.get(words)!.format(time);
}
