import { html, nothing, type TemplateResult } from 'lit';
import { houseRulesOf, presetOf, type Rules } from '../../../core/rules/rules.js';
import type { Words } from '../../../ui/texts/words.js';

function ruleText(words: Words, field: keyof Rules, value: Rules[keyof Rules]): string {
  const setting =
    typeof value === 'string'
      ? words.say(`choice-${value}`)
      : typeof value === 'number'
        ? value
        : words.say(value ? 'ruleOn' : 'ruleOff');
  return words.say('ruleSetTo', { rule: words.say(`rule-${field}`), setting });
}

/** A preset by its name, and house rules by how they differ from the usual game. */
export function rulesView(words: Words, rules: Rules): TemplateResult {
  const preset = presetOf(rules);
  const differences = Object.entries(houseRulesOf(rules)) as [keyof Rules, Rules[keyof Rules]][];
  return html`<h3>${words.say('rules')}</h3>
    <p class="room-rules">
      <b>${words.say(preset ?? 'houseRules')}.</b>
      ${words.say(preset ? `about-${preset}` : 'roomDifferences')}
    </p>
    ${
      preset
        ? nothing
        : html`<ul class="differences">
            ${differences.map(([field, value]) => html`<li>${ruleText(words, field, value)}</li>`)}
          </ul>`
    }`;
}
