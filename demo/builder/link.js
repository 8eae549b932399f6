import { isAtDefault, trySetting, valueOf } from './controls.js';
import { defaultSeats, HELP_SETTINGS, isDailyGame } from './daily-defaults.js';
import { ruleAttributes } from './snippet.js';

const seatText = ({ name, level }) => `${level ?? ''}:${name}`;

function readSeat(text) {
  const [level, ...name] = text.split(':');
  return { name: name.join(':'), level: level || null };
}

/** The choices go after the `#`, which a browser sends to no server. */
export function linkFor({ form, ruleForm, seatForm }) {
  const isDaily = isDailyGame(form);
  const isChosen = (it) => (isDaily && HELP_SETTINGS.includes(it.name) ? it.checked : !isAtDefault(it));
  const others = [...form.querySelectorAll('fieldset:not(#house) [name]')].filter(isChosen);
  const seats = seatForm.read().map(seatText);
  const hasOwnSeats = JSON.stringify(seats) !== JSON.stringify(defaultSeats(isDaily).map(seatText));
  const link = new URL(location.href);
  link.hash = new URLSearchParams([
    ...ruleAttributes(ruleForm.read(), form.elements.rules.value),
    ...others.map((control) => [control.name, valueOf(control)]),
    ...(hasOwnSeats ? seats.map((seat) => ['seat', seat]) : []),
  ]);
  return link.href;
}

/** Sets the form from the page's address. Returns the names of the choices that made no sense. */
export function restoreFromLink({ form, ruleForm, seatForm }) {
  const choices = new URLSearchParams(location.hash.slice(1));
  const controls = new Map([...form.querySelectorAll('[name]')].map((control) => [control.name, control]));
  const ignored = new Set();
  const restore = ([name, value]) =>
    (controls.has(name) && trySetting(controls.get(name), value)) || ignored.add(name);

  form.reset();
  if (choices.has('rules')) restore(['rules', choices.get('rules')]);
  ruleForm.show();
  [...choices].filter(([name]) => !['rules', 'seat'].includes(name)).forEach(restore);
  const isDaily = isDailyGame(form);
  for (const name of HELP_SETTINGS) if (!choices.has(name)) form.elements[name].checked = !isDaily;

  const seats = choices.getAll('seat').map(readSeat);
  if (!seatForm.accepts(seats)) ignored.add('seat');
  seatForm.show(seats.length && !ignored.has('seat') ? seats : defaultSeats(isDaily));
  return [...ignored];
}
