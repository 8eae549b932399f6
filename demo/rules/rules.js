import { resolveRules } from 'generala-widget/engine';
import { byId, make } from '../shared/dom.js';
import { addRuleForm } from '../shared/rule-form.js';
import { combinations, oneOfEachKind, strategy } from './figures.js';
import { WORDS } from './words.js';

const WORST_ERRORS_SHOWN = 10;
const STORAGE_KEY = 'generala-demo:rules';

const { lang } = document.documentElement;
const words = WORDS[lang];
const decimal = (number, digits = 1) =>
  number.toLocaleString(words.locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
const percent = (share) => `${decimal(share * 100, 2)}%`;

/** One picture to a screen reader, not five buttons. */
function picture(dice) {
  const faces = [...dice].sort().map((value) => make('generala-die', { value, inert: true }));
  return make('span', { className: 'dice', role: 'img', ariaLabel: dice.join('-') }, ...faces);
}

function moveView(move) {
  if (move.type === 'score') return words.write(words.boxes[move.box]);
  return move.keep.length ? make('span', {}, `${words.keep} `, picture(move.keep)) : words.keepNone;
}

function fill(id, rows) {
  const row = ([header, ...cells]) =>
    make('tr', {}, make('th', { scope: 'row' }, header), ...cells.map((cell) => make('td', {}, cell)));
  byId(id).tBodies[0].replaceChildren(...rows.map(row));
  byId(id).hidden = !rows.length;
}

function showCombinations(rules) {
  const all = combinations(rules);
  fill(
    'points',
    all.map((it) => [words.boxes[it.box], picture(it.dice), it.armada, it.wins ? words.wins : it.servida]),
  );
  fill(
    'odds',
    all.map((it) => [words.boxes[it.box], percent(it.inOneRoll), percent(it.inATurn)]),
  );
}

function showStrategy({ par, openings, scratches, errors }) {
  const sum = (valueOf) => errors.reduce((total, error) => total + valueOf(error), 0);
  byId('par').textContent = words.par(decimal(par));
  fill(
    'openings',
    openings.map((it) => [picture(it.dice), moveView(it.best), moveView(it.next), decimal(it.cost)]),
  );
  fill(
    'scratches',
    scratches.map((it) => [words.boxes[it.box], decimal(it.cost)]),
  );
  byId('no-scratches').hidden = scratches.length > 0;
  byId('cafe').textContent = words.cafe(
    percent(sum((it) => it.share)),
    decimal(
      sum((it) => it.share * it.cost),
      2,
    ),
  );
  fill(
    'errors',
    oneOfEachKind(errors)
      .slice(0, WORST_ERRORS_SHOWN)
      .map((it) => [picture(it.dice), moveView(it.played), moveView(it.best), decimal(it.cost)]),
  );
}

const form = byId('rules');
const ruleForm = addRuleForm(form, lang);
let work;

// In storage, not the address, so that the choice also follows a link to the other language.
function remember() {
  try {
    localStorage.setItem(
      STORAGE_KEY,
      JSON.stringify({ ...ruleForm.read(), preset: form.elements.rules.value }),
    );
  } catch {
    // Without storage the choice lasts as long as the page.
  }
}

function recall() {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY));
    if (saved) ruleForm.show(saved.preset, resolveRules(saved));
  } catch {
    // Unreadable rules leave the default preset.
  }
}

async function follow() {
  work?.abort();
  const { signal } = (work = new AbortController());
  const rules = ruleForm.read();
  byId('figures').ariaBusy = 'true';
  showCombinations(rules);
  try {
    const figures = await strategy(rules, signal);
    signal.throwIfAborted();
    showStrategy(figures);
    byId('figures').ariaBusy = 'false';
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

form.addEventListener('input', remember);
form.addEventListener('input', follow);
form.addEventListener('submit', (event) => event.preventDefault());
recall();
follow();
