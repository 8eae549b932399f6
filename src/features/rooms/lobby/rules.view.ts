import { html, nothing, type TemplateResult } from 'lit';
import { presetOf, type Rules } from '../../../core/rules/rules.js';
import { differencesOf } from '../../../ui/texts/rule-wording.js';
import type { Words } from '../../../ui/texts/words.js';

/** A preset by its name, and house rules by how they differ from the usual game. */
export function rulesView(words: Words, rules: Rules): TemplateResult {
  const preset = presetOf(rules);
  return html`<h3>${words.say('rules')}</h3>
    <p class="room-rules">
      <b>${words.say(preset ?? 'houseRules')}.</b>
      ${words.say(preset ? `about-${preset}` : 'roomDifferences')}
    </p>
    ${
      preset
        ? nothing
        : html`<ul class="differences">
            ${differencesOf(words, rules).map((text) => html`<li>${text}</li>`)}
          </ul>`
    }`;
}
