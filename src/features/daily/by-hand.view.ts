import { css, html, type TemplateResult } from 'lit';
import type { Words } from '../../ui/texts/words.js';

export const byHandView = (words: Words, text: string): TemplateResult =>
  html`<p id="by-hand">${words.say('shareByHand')}</p>
    <textarea class="message" aria-labelledby="by-hand" rows="8" readonly .value=${text}></textarea>`;

export const byHandStyles = css`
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
