import { html, nothing, type TemplateResult } from 'lit';
import { resultSentences, type Outcome } from '../texts/sentences.js';
import type { Words } from '../texts/words.js';
import { levelFace } from '../views/faces.js';

/** Who won and how, with the face of a computer that did, and what comes next. `isWon` shows it as a win. */
export function resultView(
  words: Words,
  outcome: Outcome,
  afterwards: () => TemplateResult,
  isWon = false,
): TemplateResult {
  const { result, seats } = outcome;
  const level = result?.winners.length === 1 && seats[result.winners[0]].level;
  const [headline, who, how] = resultSentences(words, outcome);
  return html`<div
    class="result ${result?.instant ? 'instant' : isWon ? 'won' : ''}"
    part="result"
    role="group"
    aria-label=${headline ?? nothing}
    tabindex="-1"
    ?hidden=${!result}
  >
    ${result?.instant ? html`<p class="headline">${headline}</p>` : nothing}
    ${
      result
        ? html`<p class="who">${level ? levelFace(level) : nothing}${who}</p>
            <p>${how}</p>
            ${afterwards()}`
        : nothing
    }
  </div>`;
}
