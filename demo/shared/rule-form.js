import { resolveRules } from 'generala-widget/engine';
import { PRESETS } from '../../dist/rules/rules.js';
import { RULE_SPECS } from '../../dist/rules/specs.js';
import { make } from './dom.js';
import { RULE_NAMES } from './rule-names.js';

const select = (name, values, texts) =>
  make('select', { name }, ...values.map((value) => new Option(texts[value], value)));

/** Like controls stand together. */
const RULES_BY_TYPE = ['choice', 'switch', 'number'].flatMap((type) =>
  Object.keys(RULE_SPECS).filter((rule) => RULE_SPECS[rule].type === type),
);

const field = (text, control) => make('label', { className: 'field' }, text, control);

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
