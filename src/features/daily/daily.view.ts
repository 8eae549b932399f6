import { css, html, nothing, type TemplateResult } from 'lit';
import type { Words } from '../../ui/texts/words.js';
import { textButton } from '../../ui/views/buttons.js';

export function bannerView(words: Words, texts: string[], leave?: () => unknown): unknown {
  if (!texts.length) return nothing;
  return html`<div class="banner" part="banner">
    <div class="facts">${texts.map((text) => html`<span>${text}</span> `)}</div>
    ${leave ? textButton(words, 'myGame', leave) : nothing}
  </div>`;
}

export const byHandView = (words: Words, text: string): TemplateResult =>
  html`<p id="by-hand">${words.say('shareByHand')}</p>
    <textarea class="message" aria-labelledby="by-hand" rows="6" readonly .value=${text}></textarea>`;

export const dailyStyles = css`
  .banner {
    display: flex;
    align-items: center;
    gap: 0 0.8em;
    padding: 0.2em 0.9em;
    color: var(--_accent-ink);
    background: var(--_accent);
    font-size: 0.87em;
    font-weight: 600;
    --_focus: var(--_accent-ink);
  }

  .banner .facts {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.8em;
  }

  /* A phone on its side has no height to spare for a full button. */
  .banner .button {
    min-height: 24px;
    margin-block: -0.1em;
    padding-block: 0;
  }

  /* With Share there are three buttons, which must fit one row of a phone. */
  .result .buttons:has([part~='button-share']) .button {
    padding-inline: 0.4em;
    font-size: 0.88em;
  }

  .message {
    width: 100%;
    margin-top: 0.5em;
    border: 1px solid var(--_soft-ink);
    color: inherit;
    background: none;
    font: inherit;
    font-size: max(1em, 16px);
    resize: none;
  }
`;
