import type { Day } from '../../core/days/day.js';
import type { Words } from './words.js';

/** Makes a function that writes a calendar day, which is the same in every time zone. */
export const dateFormat = ({ locale }: Words, options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
  return (day: Day): string => format.format(Date.parse(day));
};
