import { copyOnPress } from '../shared/copy.js';
import { byId, make } from '../shared/dom.js';
import { addRuleForm } from '../shared/rule-form.js';
import { isAtDefault } from './controls.js';
import { linkFor, restoreFromLink } from './link.js';
import { addSeatForm } from './seat-form.js';
import { snippetFor } from './snippet.js';

const SHARED_SETTINGS = ['lang', 'color-scheme', 'setup'];
const GAME_SETTINGS = [...SHARED_SETTINGS, 'pace', 'hints', 'allow-undo', 'sound'];

const form = byId('choices');
const ruleForm = addRuleForm(byId('house'), 'en');
const seatForm = addSeatForm(byId('seats'), byId('seat'), byId('add-seat'));
const forms = { form, ruleForm, seatForm };

function readChoices() {
  const tag = form.elements.tag.value;
  const isGame = tag === 'generala-game';
  const changed = (controls) => [...controls].filter((control) => !isAtDefault(control));
  const settings = changed((isGame ? GAME_SETTINGS : SHARED_SETTINGS).map((name) => form.elements[name]));
  const colours = changed(byId('colours').querySelectorAll('input'));
  return {
    tag,
    preset: form.elements.rules.value,
    rules: ruleForm.read(),
    seats: seatForm.read().map(({ name, level }) => ({ name, level: isGame ? level : null })),
    settings: settings.map(({ name, type, checked, value }) => [name, type === 'checkbox' ? checked : value]),
    colours: colours.map(({ name, value }) => [`--generala-${name}`, value]),
  };
}

/** The element stays while it can, so a game in progress survives a change of colour or language. */
function showTable({ tag, rules, seats, settings, colours }) {
  const preview = byId('preview');
  if (!preview.querySelector(tag)) preview.replaceChildren(make(tag, { persist: false }));
  const table = preview.firstElementChild;
  const wanted = new Map(settings);
  for (const name of GAME_SETTINGS) {
    if (wanted.has(name)) table.setAttribute(name, wanted.get(name));
    else table.removeAttribute(name);
  }
  Object.assign(table, rules, { players: seats });
  table.style.cssText = '';
  for (const [property, colour] of colours) table.style.setProperty(property, colour);
}

function follow() {
  const choices = readChoices();
  showTable(choices);
  for (const control of [byId('play'), ...byId('seats').querySelectorAll('select')]) {
    control.hidden = choices.tag !== 'generala-game';
  }
  byId('snippet').textContent = snippetFor(choices);
  byId('link').href = linkFor(forms);
  byId('copied').textContent = '';
}

function restore() {
  const ignored = restoreFromLink(forms).join(', ');
  byId('ignored').textContent =
    ignored && `These choices in the link make no sense, and were left out: ${ignored}.`;
  follow();
}

form.addEventListener('input', follow);
// On `change`, as Safari limits how often the address may be rewritten.
for (const type of ['change', 'click']) {
  form.addEventListener(type, () => history.replaceState(null, '', byId('link').href));
}
form.addEventListener('submit', (event) => event.preventDefault());
byId('to-code').addEventListener('click', (event) => {
  // Following it would replace the choices in the address.
  event.preventDefault();
  byId('code').scrollIntoView();
  byId('copy').focus();
});
addEventListener('hashchange', restore);
copyOnPress(byId('copy'), byId('snippet'), byId('copied'));
copyOnPress(byId('copy-link'), byId('link'), byId('copied'));
restore();
