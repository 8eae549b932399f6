import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { isWhole } from '../../core/check.js';
import { ruleApplies } from '../../core/rules/applies.js';
import { presetOf, PRESETS, resolveRules, rulesKey, type Rules } from '../../core/rules/rules.js';
import { RULE_FIELDS, RULE_SPECS, type RuleSpec } from '../../core/rules/specs.js';
import { distinctRules } from '../../storage/played-rules.js';
import { differencesOf, ruleSetNames } from '../../ui/texts/rule-wording.js';
import { buttonParts } from '../../ui/views/buttons.js';
import { option, showing, valueOf } from '../../ui/views/fields.js';
import type { SetupProps } from './props.js';

type Field = keyof Rules;
type Choice = Extract<Rules[Field], string>;

/** Like controls stand together. */
const FIELDS_BY_TYPE = ['choice', 'switch', 'number'].flatMap((type) =>
  RULE_FIELDS.filter((field) => RULE_SPECS[field].type === type),
);

const PRESET_RULES = PRESETS.map((preset) => resolveRules({ preset }));

const valueFor = (rules: Rules): string => presetOf(rules) ?? rulesKey(rules);

function ruleView({ words, setup, amend }: SetupProps, field: Field): TemplateResult {
  const spec: RuleSpec = RULE_SPECS[field];
  const value = setup.rules[field];
  const label = html`<span>${words.say(`rule-${field}`)}</span>`;
  const set = (chosen: unknown, text?: string) =>
    amend(({ rules, mistyped }) => ({
      rules: resolveRules({ ...rules, [field]: chosen }),
      mistyped: { ...mistyped, [field]: text },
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
    // The 120 on the way to 1200 was never meant.
    else set(spec.standard, text);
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

/** A press that must not pass over a mistyped number. It leads to that field, under which the reason stands. */
export const unlessMistyped =
  (action: () => void) =>
  ({ target }: Event): void => {
    const field = (target as Element).closest('.body')!.querySelector<HTMLElement>('[aria-invalid=true]');
    if (!field) return action();
    field.focus();
    field.closest('.rule')!.nextElementSibling!.scrollIntoView({ block: 'nearest' });
  };

/** A preset to start from, explained in a line, and every single rule under it. */
export function rulesEditor(props: SetupProps): TemplateResult {
  const { words, setup, otherRules, amend } = props;
  const preset = presetOf(setup.rules);
  const offered = distinctRules([...otherRules, setup.earlierRules ?? setup.rules, setup.rules]);
  const sets = [...offered.filter((rules) => !presetOf(rules)), ...PRESET_RULES];
  const choose = (event: Event) =>
    amend(({ rules, earlierRules }) => ({
      rules: sets.find((set) => valueFor(set) === valueOf(event)),
      earlierRules:
        presetOf(rules) || otherRules.map(rulesKey).includes(rulesKey(rules)) ? earlierRules : rules,
      mistyped: {},
    }));
  // The open editor shows them all, and a line that grew would move it under the finger.
  const differences = preset || setup.isEditing ? [] : differencesOf(words, setup.rules);
  const fields = FIELDS_BY_TYPE.filter((field) => ruleApplies(field, setup.rules));
  const toggle = () => amend(({ isEditing }) => ({ isEditing: !isEditing, mistyped: {} }));
  return html`<h3 id="rules">${words.say('rules')}</h3>
    <div class="fields">
      <select aria-labelledby="rules" aria-describedby="preset" @change=${choose}>
        ${ruleSetNames(words, sets).map((name, index) => option(valueFor(sets[index]), name, valueFor(sets[index]) === valueFor(setup.rules)))}
      </select>
    </div>
    <p id="preset"><small>${words.say(`about-${preset ?? 'house'}`)} ${differences.join('; ')}</small></p>
    <p>
      <button
        class="button"
        part=${buttonParts('singleRules')}
        aria-expanded=${setup.isEditing ?? false}
        @click=${unlessMistyped(toggle)}
      >
        ${words.say('singleRules')}
      </button>
    </p>
    ${
      setup.isEditing
        ? repeat(
            fields,
            (field) => field,
            (field) => ruleView(props, field),
          )
        : nothing
    }`;
}
