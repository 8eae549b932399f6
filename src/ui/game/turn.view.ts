import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameProps } from '../props.js';
import type { Words } from '../texts/words.js';
import type { Action } from '../views/buttons.js';
import { withDiceRuns } from '../views/dice-runs.js';
import { statusHeadline, statusOf } from './narration.js';

// The views of a turn. The default table and the parts that a page can place both draw these.

export function statusView(props: GameProps): TemplateResult {
  const sentences = statusOf(props);
  const text = sentences.join(' ').trim();
  const headline = statusHeadline(props);
  const isBest = sentences.includes(props.words.say('newBest'));
  // A new message gets a new element, or the browser takes a change in its length for a layout shift.
  return html`<p
    class="status ${isBest ? 'new-best' : ''} ${props.isThinking ? 'thinking' : ''}"
    part="status"
  >
    ${keyed(headline + text, html`${headline ? html`<strong>${headline}</strong>` : nothing} <span>${withDiceRuns(text)}</span>`)}
  </p>`;
}

export const trayView = ({ words, state }: GameProps): TemplateResult =>
  html`<div class="tray" part="tray" role="group" aria-label=${words.say('dice')}>
    ${state.held.map((isHeld, die) => html`<generala-die part=${isHeld ? 'die held' : 'die'} class="generala-inner" index=${die}></generala-die>`)}
  </div>`;

/** The main button. A feature may borrow it, and then the cup and the key R do not press it. */
export function rollButton(
  { words, state, mainAction, thrown }: GameProps,
  action: Action,
  content?: unknown,
): TemplateResult {
  const { label, run, isEnabled = true } = mainAction ? { ...mainAction, isEnabled: true } : action;
  // It looks the same in every throw, or it would give away one that ends the game.
  const isPrimary =
    mainAction ?? (action.name === 'roll' && (thrown ? state.phase !== 'opponent' : isEnabled));
  const isWaiting = thrown !== undefined && !mainAction && action.name === 'roll';
  const rolls = state.roll + (thrown ? 1 : 0);
  const rollsLeft = html`<span
    class="rolls"
    role="img"
    aria-label=${words.say('rollsLeft', { count: 3 - rolls })}
  >
    ${[3, 2, 1].map((roll) => html`<i class=${roll > rolls ? 'left' : ''}></i>`)}
  </span>`;
  // It is `disabled` only at the end, as that would drop the keyboard's focus after every third roll.
  return html`<button
    class="roll paced button ${isPrimary ? 'primary' : ''} ${mainAction ? '' : 'throws'}"
    part="roll"
    aria-disabled=${!isEnabled || isWaiting}
    ?disabled=${state.result !== null}
    @click=${run}
  >
    ${mainAction ? words.say(label) : (content ?? html`${words.say(label)} ${state.result ? nothing : rollsLeft}`)}
  </button>`;
}

export const emptyLogView = (words: Words): TemplateResult =>
  html`<div class="log" part="log"><p>${words.say('logEmpty')}</p></div>`;

/** A log that scrolls by itself. */
export const scrollingLogView = (words: Words, log: unknown): TemplateResult =>
  html`<div class="side" role="group" aria-label=${words.say('log')} tabindex="0">${log}</div>`;
