import { DEFAULT_SEATS } from './seat-form.js';

/** What a daily game turns off, so that its totals can be compared. */
export const HELP_SETTINGS = ['hints', 'allow-undo'];

export const isDailyGame = ({ elements }) => elements.tag.value === 'generala-game' && elements.daily.checked;

export const defaultSeats = (isDaily) => (isDaily ? DEFAULT_SEATS.slice(0, 1) : DEFAULT_SEATS);

/** Sets the form for a daily game, or back for any other. Seats that were chosen stay. */
export function applyDailyDefaults({ form, seatForm }, isDaily) {
  for (const name of HELP_SETTINGS) form.elements[name].checked = !isDaily;
  const hasDefaultSeats = JSON.stringify(seatForm.read()) === JSON.stringify(defaultSeats(!isDaily));
  if (hasDefaultSeats) seatForm.show(defaultSeats(isDaily));
}
