import { resolveRules } from 'generala-widget/engine';
import { ruleApplies } from '../../dist/core/rules/applies.js';
import { PRESETS } from '../../dist/core/rules/rules.js';
import { RULE_SPECS } from '../../dist/core/rules/specs.js';
import { make } from './dom.js';
import { RULE_NAMES } from './rule-names.js';

const select = (name, values, texts) =>
  make('select', { name }, ...values.map((value) => new Option(texts[value], value)));

/** Like controls stand together. */
const RULES_BY_TYPE = ['choice', 'switch', 'number'].flatMap((type) =>
  Object.keys(RULE_SPECS).filter((rule) => RULE_SPECS[rule].type === type),
);

const field = (text, control) => make('label', { className: 'field' }, text, control);

const valueOf = ({ type, checked, value }) => ({ checkbox: checked, number: Number(value) })[type] ?? value;

const isOffered = (control) => !control.parentNode.hidden;

function controlFor(rule, names) {
  const { attribute: name, type, choices, min, max } = RULE_SPECS[rule];
  if (type === 'choice') return select(name, choices, names[rule]);
  if (type === 'switch') return make('input', { name, type: 'checkbox' });
  return make('input', { name, type: 'number', required: true, min, max });
}

/** Fills `parent` with a choice of preset and a control for each rule, named as its attribute is. */
export function addRuleForm(parent, lang) {
  const names = RULE_NAMES[lang];
  const preset = select('rules', PRESETS, names.presets);
  const controls = RULES_BY_TYPE.map((rule) => [rule, controlFor(rule, names)]);
  const fields = controls.map(([rule, control]) => field(names.fields[rule], control));
  const problem = make('p', { className: 'problem', role: 'status' });
  const details = make('details', {}, make('summary', {}, names.singleRules), ...fields);
  const kept = make('p', { className: 'kept', role: 'status' });
  const drop = make('button', { className: 'drop', type: 'button' }, names.drop);
  parent.append(field(names.preset, preset), kept, drop, details, problem);

  /** The rules of the preset shown. */
  let base;
  /** Rules that outlast a change of preset, even one that happens to agree with them. */
  const own = new Set();

  /** A rule with no effect is hidden, and the preset's value stands in for it. */
  function showWhatApplies() {
    const shown = Object.fromEntries(controls.map(([rule, control]) => [rule, valueOf(control)]));
    for (const [rule, control] of controls) control.parentNode.hidden = !ruleApplies(rule, shown);
  }

  function showKept() {
    const differing = controls.filter(
      ([rule, control]) => own.has(rule) && isOffered(control) && valueOf(control) !== base[rule],
    );
    kept.textContent = differing.length
      ? names.kept(differing.map(([rule]) => names.fields[rule]).join('; '))
      : '';
    drop.hidden = !differing.length;
  }

  function fill(changes) {
    base = resolveRules({ preset: preset.value });
    for (const [rule, control] of controls) {
      control[control.type === 'checkbox' ? 'checked' : 'value'] = changes[rule] ?? base[rule];
    }
    showWhatApplies();
    showKept();
  }

  /** Shows a preset, by default the chosen one, with these rules in place of its own. */
  function show(name = preset.value, rules = {}) {
    preset.value = name;
    own.clear();
    fill(rules);
  }

  preset.addEventListener('input', () => {
    const valid = controls.filter(([, control]) => control.validity.valid);
    for (const [rule, control] of valid) if (valueOf(control) !== base[rule]) own.add(rule);
    const mine = valid.filter(([rule]) => own.has(rule));
    fill(Object.fromEntries(mine.map(([rule, control]) => [rule, valueOf(control)])));
  });
  for (const [rule, control] of controls) {
    control.addEventListener('input', () => {
      own.delete(rule);
      showWhatApplies();
      showKept();
    });
  }
  drop.addEventListener('click', () => {
    show();
    preset.focus();
    preset.dispatchEvent(new Event('input', { bubbles: true }));
  });
  show();

  /** The rules shown. A number out of range is reported, and the preset's stands in for it. */
  function read() {
    // A link sets the controls with no event.
    showWhatApplies();
    const offered = controls.filter(([, control]) => isOffered(control));
    const valid = offered.filter(([, control]) => control.validity.valid);
    problem.textContent = offered
      .filter((entry) => !valid.includes(entry))
      .map(([rule, { min, max }]) => names.outOfRange(names.fields[rule], min, max))
      .join(' ');
    const chosen = valid.map(([rule, control]) => [rule, valueOf(control)]);
    return resolveRules({ preset: preset.value, ...Object.fromEntries(chosen) });
  }

  return { read, show };
}
