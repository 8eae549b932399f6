import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { kebabCase } from '../base/setting.js';
import type { TextKey } from '../texts/strings.js';
import type { Words } from '../texts/words.js';
import { pathIcon } from './icons.js';

/** The parts of a button outside the card: `playAgain` gives `button button-play-again`. */
export const buttonParts = (name: string): string => `button button-${kebabCase(name)}`;

interface TextOptions {
  classes?: string;
  /** Its part's name, where that is not its text's. */
  part?: string;
}

/** A button named after one of the texts. */
export const textButton = (
  words: Words,
  name: TextKey,
  onPress: (event: MouseEvent) => unknown,
  { classes = '', part = name }: TextOptions = {},
): TemplateResult =>
  html`<button class="button ${classes}" part=${buttonParts(part)} @click=${onPress}>
    ${words.say(name)}
  </button>`;

/** The two answers to a question: Cancel, and the one named after this text. */
export const answerButtons = (
  words: Words,
  name: TextKey,
  cancel: () => unknown,
  confirm: () => unknown,
): TemplateResult =>
  html`<div class="buttons">
    ${textButton(words, 'cancel', cancel)}
    ${textButton(words, name, confirm, { classes: 'primary', part: 'confirm' })}
  </div>`;

/** A button that shows only an icon, and is named after one of the texts. */
export const iconButton = (
  words: Words,
  name: TextKey,
  icon: string,
  onPress: () => unknown,
): TemplateResult =>
  html`<button
    class="tool"
    part=${buttonParts(name)}
    title=${words.say(name)}
    aria-label=${words.say(name)}
    @click=${onPress}
  >
    ${pathIcon(icon)}
  </button>`;

/** Something that a button can do. The default table, `<generala-button>` and `can()` all go by these. */
export interface Action {
  /** In kebab-case. Its button has the part `button-` and this name. */
  name: string;
  label: TextKey;
  /** What fills the label. */
  values?: () => Record<string, string>;
  run: () => unknown;
  /** Where the default table has its button. With none, whoever supplies it draws it. `main` asks for Roll's place. */
  place?: 'bar' | 'menu' | 'main' | 'turn' | 'card' | 'result';
  /** Buttons in one place are sorted by this. */
  order?: number;
  /** A path on a 24 × 24 grid, or a whole picture. */
  icon?: string | TemplateResult;
  /** False where it does not apply at all, so that there is no button. */
  isOffered?: boolean;
  /** False while it cannot be done. */
  isEnabled?: boolean;
  isPressed?: boolean;
  /** How many things wait there. In the menu it is shown beside the label, and on the menu's button. */
  count?: number;
  /** A second press at once is meant, and no double tap. */
  isRepeatable?: boolean;
  /** Its button shows what it changed, so the menu stays open. */
  isSetting?: boolean;
  /** It starts the next game. */
  restarts?: boolean;
  /** The action whose place it takes while it is offered. */
  replaces?: string;
  /** What it would do now, in more words than its label. */
  tip?: (words: Words) => string | undefined;
}

export const labelOf = (words: Words, { label, values }: Pick<Action, 'label' | 'values'>): string =>
  words.say(label, values?.());

export const iconOf = ({ icon }: Action): unknown => (typeof icon === 'string' ? pathIcon(icon) : icon);

export const countView = (words: Words, count = 0): unknown =>
  count ? html` <b class="count" part="count">${words.number(count)}</b>` : nothing;

/** An action's button. Unless it is given `content` it has its icon, if there is one, and its label. */
export function actionButton(
  words: Words,
  action: Action,
  classes: string,
  content?: unknown,
): TemplateResult {
  const { name, run, isEnabled, isPressed, isRepeatable, isSetting, restarts, tip, count } = action;
  return html`<button
    class="${classes} ${restarts ? 'restarts' : ''} ${isRepeatable ? 'repeatable' : ''} ${isSetting ? 'setting' : ''}"
    part=${buttonParts(name)}
    title=${tip?.(words) ?? nothing}
    aria-pressed=${isPressed ?? nothing}
    ?disabled=${isEnabled === false}
    @click=${run}
  >
    ${content ?? html`<span>${iconOf(action)}${labelOf(words, action)}${countView(words, count)}</span>`}
  </button>`;
}

/** The buttons of one place. They are keyed, so that a focused one never turns into another. */
export function actionButtons(
  words: Words,
  actions: readonly Action[],
  place: Action['place'],
  classes: string,
): unknown {
  const primary = actions.find(({ restarts }) => restarts);
  return actions
    .filter((action) => action.place === place)
    .map((action) =>
      keyed(action.name, actionButton(words, action, action === primary ? `${classes} primary` : classes)),
    );
}
