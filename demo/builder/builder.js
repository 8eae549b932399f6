import { copyOnPress } from '../shared/copy.js';
import { byId } from '../shared/dom.js';
import { addRuleForm } from '../shared/rule-form.js';
import { isAtDefault } from './controls.js';
import { applyDailyDefaults, isDailyGame } from './daily-defaults.js';
import { linkFor, restoreFromLink } from './link.js';
import { addPreview } from './preview.js';
import { addSeatForm } from './seat-form.js';
import { nearestPreset, SEPARATORS, snippetFor } from './snippet.js';

const SHARED_SETTINGS = ['lang', 'color-scheme', 'setup'];
const GAME_SETTINGS = [...SHARED_SETTINGS, 'pace', 'hints', 'allow-undo', 'sound', 'daily', 'share'];
const DAILY_SETTINGS = ['daily-start', 'time-zone'];
const SHARE_SETTINGS = ['share-name', 'share-url'];

const form = byId('choices');
const ruleForm = addRuleForm(byId('house'), 'en');
const seatForm = addSeatForm(byId('seats'), byId('seat'), byId('add-seat'));
const forms = { form, ruleForm, seatForm };
const showTable = addPreview(adopt);
let wasDaily = false;

form.elements['time-zone'].append(
  ...Intl.supportedValuesOf('timeZone').map((zone) => new Option(zone.replaceAll('_', ' '), zone)),
);

function readChoices() {
  const tag = form.elements.tag.value;
  const isGame = tag === 'generala-game';
  const isDaily = isDailyGame(form);
  const isShared = isGame && (form.elements.share.value || String(isDaily)) === 'true';
  const isIframe = form.elements.embed.value === 'iframe';
  const changed = (controls) =>
    [...controls]
      .filter((control) => !isAtDefault(control) && control.validity.valid)
      .map(({ name, type, checked, value }) => [name, type === 'checkbox' ? checked : value]);
  const names = [
    ...(isGame ? GAME_SETTINGS : SHARED_SETTINGS),
    ...(isDaily ? DAILY_SETTINGS : []),
    ...(isShared ? SHARE_SETTINGS : []),
  ];
  return {
    tag,
    isDaily,
    isShared,
    isIframe,
    preset: form.elements.rules.value,
    rules: ruleForm.read(),
    seats: seatForm.read().map(({ name, level }) => ({
      name: isIframe ? name.replace(SEPARATORS, '').trim() : name,
      level: isGame ? level : null,
    })),
    settings: changed(names.map((name) => form.elements[name])),
    colours: changed(byId('colours').querySelectorAll('input')),
    slots: isGame && !isIframe ? changed(byId('slots').querySelectorAll('input')) : [],
  };
}

/** Takes the rules and seats chosen in the preview's own setup into the form, and so into the code. */
function adopt({ rules, seats }) {
  const before = readChoices();
  // A daily game turns the instant win off by itself, which is nobody's choice.
  const chosen = before.isDaily ? { ...rules, instantWin: before.rules.instantWin } : rules;
  ruleForm.show(nearestPreset(chosen, before.preset), chosen);
  seatForm.show(seats);
  follow();
  keepInAddress();
}

function showWhatApplies({ tag, isDaily, isShared, isIframe }) {
  const isGame = tag === 'generala-game';
  for (const control of [byId('play'), byId('sharing'), ...byId('seats').querySelectorAll('select')]) {
    control.hidden = !isGame;
  }
  form.elements['instant-win'].closest('label').hidden = isDaily;
  byId('when-daily').hidden = !isDaily;
  byId('when-shared').hidden = !isShared;
  byId('slots').hidden = !isGame || isIframe;
  byId('script-files').hidden = isIframe;
  byId('iframe-files').hidden = byId('iframe-limits').hidden = !isIframe;
}

const keepInAddress = () => history.replaceState(null, '', byId('link').href);

function follow() {
  const choices = readChoices();
  showTable(choices);
  showWhatApplies(choices);
  byId('snippet').textContent = snippetFor(choices);
  byId('link').href = linkFor(forms);
  byId('copied').textContent = '';
}

function restore() {
  const ignored = restoreFromLink(forms).join(', ');
  byId('ignored').textContent =
    ignored && `These choices in the link make no sense, and were left out: ${ignored}.`;
  wasDaily = isDailyGame(form);
  follow();
}

form.addEventListener('input', () => {
  const isDaily = isDailyGame(form);
  if (isDaily !== wasDaily) applyDailyDefaults(forms, isDaily);
  wasDaily = isDaily;
  follow();
});
// On `change`, as Safari limits how often the address may be rewritten.
for (const type of ['change', 'click']) {
  form.addEventListener(type, keepInAddress);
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
