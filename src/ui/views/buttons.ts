import { html, nothing, type TemplateResult } from 'lit';
import type { Strings } from '../texts/strings.js';
import type { Words } from '../texts/words.js';
import { icon, type IconName } from './icons.js';

/** The parts of a button outside the card: `playAgain` gives `button button-play-again`. */
export const buttonParts = (name: string): string =>
  `button button-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

interface TextOptions {
  classes?: string;
  /** Its part's name, where that is not its text's. */
  part?: string;
}

/** A button named after one of the texts. */
export const textButton = (
  words: Words,
  name: keyof Strings,
  onPress: (event: MouseEvent) => unknown,
  { classes = '', part = name }: TextOptions = {},
): TemplateResult =>
  html`<button class="button ${classes}" part=${buttonParts(part)} @click=${onPress}>
    ${words.say(name)}
  </button>`;

interface IconOptions {
  disabled?: boolean;
  pressed?: boolean;
  shows?: IconName;
  /** Its name, where that is not just its text. */
  label?: string;
  /** What it would do now, in more words than its name. */
  tip?: string;
  isRepeatable?: boolean;
}

/** A round button, named and drawn after one of the texts. */
export function iconButton(
  words: Words,
  name: keyof Strings,
  onPress: () => unknown,
  {
    disabled = false,
    pressed,
    shows = name as IconName,
    label = words.say(name),
    tip = label,
    isRepeatable,
  }: IconOptions = {},
): TemplateResult {
  return html`<button
    class="tool ${isRepeatable ? 'repeatable' : ''}"
    part=${buttonParts(name)}
    title=${tip}
    aria-label=${label}
    aria-pressed=${pressed ?? nothing}
    ?disabled=${disabled}
    @click=${onPress}
  >
    ${icon(shows)}
  </button>`;
}

/** Handles a request from a die or a card. It is its owner's business, and goes no further. */
export const onRequest =
  <Detail>(handle: (detail: Detail) => unknown) =>
  (event: CustomEvent<Detail>): void => {
    event.stopPropagation();
    handle(event.detail);
  };
