import { MAX_SEATS } from '../../dist/core/rules/position.js';

export const DEFAULT_SEATS = [
  { name: '', level: null },
  { name: '', level: 'classic' },
];

/** A row for each seat in `list`, drawn from `template`. Adding or removing one is an `input` on the list. */
export function addSeatForm(list, template, addButton) {
  const read = () =>
    [...list.children].map(({ children: [name, level] }) => ({
      name: name.value.trim(),
      level: level.value || null,
    }));

  function show(seats) {
    list.replaceChildren(...seats.map((seat, index) => rowFor(seat, index, seats.length)));
    addButton.disabled = seats.length === MAX_SEATS;
  }

  function change(seats, focused) {
    show(seats);
    list.children[Math.min(focused, seats.length - 1)].firstElementChild.focus();
    list.dispatchEvent(new Event('input', { bubbles: true }));
  }

  function rowFor(seat, index, count) {
    const row = template.content.firstElementChild.cloneNode(true);
    const [name, level, remove] = row.children;
    Object.assign(name, { value: seat.name, ariaLabel: `Name of seat ${index + 1}` });
    Object.assign(level, { value: seat.level ?? '', ariaLabel: `Who plays seat ${index + 1}` });
    Object.assign(remove, { disabled: count === 1, ariaLabel: `Remove seat ${index + 1}` });
    remove.addEventListener('click', () => change(read().toSpliced(index, 1), index));
    return row;
  }

  /** Whether these are seats that the rows can show. */
  function accepts(seats) {
    const levels = [...template.content.querySelectorAll('option')].map(({ value }) => value);
    return seats.length <= MAX_SEATS && seats.every(({ level }) => levels.includes(level ?? ''));
  }

  addButton.addEventListener('click', () => change([...read(), { name: '', level: null }], MAX_SEATS));
  return { read, show, accepts };
}
