import { html, nothing, type TemplateResult } from 'lit';
import { isWhole } from '../../core/check.js';
import { presetOf, PRESETS, resolveRules, type Rules } from '../../core/rules/rules.js';
import { RULE_FIELDS, RULE_SPECS, type RuleSpec } from '../../core/rules/specs.js';
import { buttonParts } from '../../ui/views/buttons.js';
import { option, showing, valueOf } from '../../ui/views/fields.js';
import type { SetupProps } from './props.js';

type Field = keyof Rules;
type Choice = Extract<Rules[Field], string>;

/** Like controls stand together. */
const FIELDS_BY_TYPE = ['choice', 'switch', 'number'].flatMap((type) =>
  RULE_FIELDS.filter((field) => RULE_SPECS[field].type === type),
);

function ruleView({ words, setup, amend }: SetupProps, field: Field): TemplateResult {
  const spec: RuleSpec = RULE_SPECS[field];
  const value = setup.rules[field];
  const label = html`<span>${words.say(`rule-${field}`)}</span>`;
  const set = (chosen: unknown) =>
    amend(({ rules, mistyped }) => ({
      rules: resolveRules({ ...rules, [field]: chosen }),
      mistyped: { ...mistyped, [field]: undefined },
    }));

  if (spec.type === 'switch') {
    const onChange = ({ target }: Event) => set((target as HTMLInputElement).checked);
    return html`<label class="rule">
      ${label}<input type="checkbox" name=${spec.attribute} .checked=${value} @change=${onChange} />
    </label>`;
  }
  if (spec.type === 'choice') {
    return html`<label class="rule">
      ${label}<select name=${spec.attribute} @change=${(event: Event) => set(valueOf(event))}>
        ${spec.choices.map((choice) => option(choice, words.say(`choice-${choice as Choice}`), choice === value))}
      </select>
    </label>`;
  }
  const { min, max } = spec;
  const mistyped = setup.mistyped?.[field];
  const onInput = (event: Event) => {
    const text = valueOf(event);
    if (text && isWhole(Number(text), min, max)) set(Number(text));
    else amend((now) => ({ mistyped: { ...now.mistyped, [field]: text } }));
  };
  return html`<label class="rule">
      ${label}<input
        type="number"
        name=${spec.attribute}
        inputmode="numeric"
        min=${min}
        max=${max}
        aria-invalid=${mistyped !== undefined}
        aria-describedby="range-${field}"
        ${showing(mistyped ?? String(value))}
        @input=${onInput}
      />
    </label>
    <p class="problem" id="range-${field}" role="status">
      ${mistyped === undefined ? '' : words.say('outOfRange', { min, max })}
    </p>`;
}

/** A preset to start from, explained in a line, and every single rule under it. */
export function rulesEditor(props: SetupProps): TemplateResult {
  const { words, setup, otherRules, amend } = props;
  const preset = presetOf(setup.rules);
  const houseRules = [setup.rules, ...otherRules].find((rules) => !presetOf(rules));
  const choose = (event: Event) => {
    const chosen = PRESETS.find((name) => name === valueOf(event));
    amend(() => ({
      rules: chosen ? resolveRules({ preset: chosen }) : houseRules,
      mistyped: {},
    }));
  };
  const toggle = () => amend(({ isEditing }) => ({ isEditing: !isEditing, mistyped: {} }));
  return html`<h3 id="rules">${words.say('rules')}</h3>
    <div class="fields">
      <select aria-labelledby="rules" aria-describedby="preset" @change=${choose}>
        ${houseRules ? option('house', words.say('houseRules'), !preset) : nothing}
        ${PRESETS.map((name) => option(name, words.say(name), name === preset))}
      </select>
    </div>
    <p id="preset"><small>${words.say(`about-${preset ?? 'house'}`)}</small></p>
    <p>
      <button
        class="button"
        part=${buttonParts('singleRules')}
        aria-expanded=${setup.isEditing ?? false}
        @click=${toggle}
      >
        ${words.say('singleRules')}
      </button>
    </p>
    ${setup.isEditing ? FIELDS_BY_TYPE.map((field) => ruleView(props, field)) : nothing}`;
}
