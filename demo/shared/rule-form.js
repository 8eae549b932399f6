import { resolveRules } from 'generala-widget/engine';
import { kebab, make } from './dom.js';
import { RULE_NAMES } from './rule-names.js';

const select = (name, options) =>
  make('select', { name }, ...Object.entries(options).map(([value, text]) => new Option(text, value)));

const field = (text, control) => make('label', { className: 'field' }, text, control);

function controlFor(rule, names) {
  const name = kebab(rule);
  if (rule === 'straights') return select(name, names.straights);
  if (typeof resolveRules()[rule] === 'boolean') return make('input', { name, type: 'checkbox' });
  const [min, max] = rule.endsWith('Bonus') ? [0, 100] : [1, 500];
  return make('input', { name, type: 'number', required: true, min, max });
}

/** Fills `parent` with a choice of preset and a control for each rule, named as its attribute is. */
export function addRuleForm(parent, lang) {
  const names = RULE_NAMES[lang];
  const preset = select('rules', names.presets);
  const controls = Object.keys(names.fields).map((rule) => [rule, controlFor(rule, names)]);
  const fields = controls.map(([rule, control]) => field(names.fields[rule], control));
  const problem = make('p', { className: 'problem', role: 'status' });
  const details = make('details', {}, make('summary', {}, names.singleRules), ...fields);
  parent.append(field(names.preset, preset), details, problem);

  function showPreset() {
    const rules = resolveRules({ preset: preset.value });
    for (const [rule, control] of controls) {
      control[control.type === 'checkbox' ? 'checked' : 'value'] = rules[rule];
    }
  }
  preset.addEventListener('input', showPreset);
  showPreset();

  /** The rules shown. A number out of range is reported, and the preset's stands in for it. */
  function read() {
    const valueOf = ({ type, checked, value }) =>
      ({ checkbox: checked, number: Number(value) })[type] ?? value;
    const valid = controls.filter(([, control]) => control.validity.valid);
    problem.textContent = controls
      .filter((entry) => !valid.includes(entry))
      .map(([rule, { min, max }]) => names.outOfRange(names.fields[rule], min, max))
      .join(' ');
    const chosen = valid.map(([rule, control]) => [rule, valueOf(control)]);
    return resolveRules({ preset: preset.value, ...Object.fromEntries(chosen) });
  }

  return { read, showPreset };
}
