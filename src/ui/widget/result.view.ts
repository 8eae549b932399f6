import { html, nothing, type TemplateResult } from 'lit';
import type { Seat } from '../../core/game/table.js';
import type { Card, Result } from '../../core/rules/card.js';
import { instantWinKey, resultText } from '../texts/sentences.js';
import type { Words } from '../texts/words.js';

interface Outcome {
  seats: readonly Seat[];
  cards: readonly Card[];
  result: Result | null;
}

export function resultSentences(words: Words, { seats, cards, result }: Outcome): string[] {
  if (!result) return [];
  const { who, how } = resultText(words, seats, cards, result);
  return [words.say(result.instant ? instantWinKey(cards[result.winners[0]]) : 'gameOver'), who, how];
}

/** Who won and how, and what comes next. `isWon` stages it as a win. */
export function resultView(
  words: Words,
  outcome: Outcome,
  afterwards: () => TemplateResult,
  isWon = false,
): TemplateResult {
  const { result } = outcome;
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
        ? html`<p class="who">${who}</p>
            <p>${how}</p>
            ${afterwards()}`
        : nothing
    }
  </div>`;
}
