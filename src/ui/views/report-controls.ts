import { html, type TemplateResult } from 'lit';
import type { TextKey } from '../texts/strings.js';
import type { Words } from '../texts/words.js';
import { buttonParts } from './buttons.js';

const CHEVRONS = { back: 'M15 5l-7 7 7 7', on: 'M9 5l7 7-7 7' };

export const chevron = (way: keyof typeof CHEVRONS): TemplateResult =>
  html`<svg class="icon chevron" viewBox="0 0 24 24" aria-hidden="true"><path d=${CHEVRONS[way]} /></svg>`;

/** `takesFocus` unless something further down the panel should. */
export const backButton = (
  words: Words,
  name: TextKey,
  onPress: () => void,
  takesFocus = true,
): TemplateResult =>
  html`<button class="way-back" part=${buttonParts('back')} ?data-focus=${takesFocus} @click=${onPress}>
    ${chevron('back')}${words.say(name)}
  </button>`;

/** At an end it stays focusable, so that the keyboard does not lose its place. */
export const arrowButton = (
  label: string,
  { way, part, isAtEnd }: { way: keyof typeof CHEVRONS; part: string; isAtEnd: boolean },
  onPress: () => void,
): TemplateResult =>
  html`<button
    class="arrow repeatable"
    part=${buttonParts(part)}
    title=${label}
    aria-label=${label}
    aria-disabled=${isAtEnd}
    @click=${() => isAtEnd || onPress()}
  >
    ${chevron(way)}
  </button>`;

/** What a filled box shows. */
export const writtenEntry = (words: Words, points: number): unknown =>
  points
    ? words.number(points)
    : html`<span aria-hidden="true">×</span><span class="unseen">${words.say('scratched')}</span>`;
