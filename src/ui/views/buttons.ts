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

/** Something that a button can do. The default table, `<generala-button>` and `can()` all go by these. */
export interface Action {
  /** In kebab-case. Its button has the part `button-` and this name. */
  name: string;
  label: TextKey;
  run: () => unknown;
  /** Where the default table has its button. With none, whoever supplies the action draws it. */
  place?: 'bar' | 'turn' | 'card' | 'result';
  /** Buttons in one place are sorted by this. */
  order?: number;
  /** A path on a 24 × 24 grid. The bar and the turn show only icons. */
  icon?: string;
  /** False where it does not apply at all, so that there is no button. */
  isOffered?: boolean;
  /** False while it cannot be done. */
  isEnabled?: boolean;
  isPressed?: boolean;
  /** A second press at once is meant, and no double tap. */
  isRepeatable?: boolean;
  /** It starts the next game. */
  restarts?: boolean;
  /** The action whose place it takes while it is offered. */
  replaces?: string;
  /** What it would do now, in more words than its label. */
  tip?: (words: Words) => string | undefined;
}

/** An action's button, with only its icon unless it is given `content`. */
export function actionButton(
  words: Words,
  action: Action,
  content?: unknown,
  isPrimary = action.restarts,
): TemplateResult {
  const { name, label, run, icon, isEnabled, isPressed, isRepeatable, restarts, tip } = action;
  const text = content ? undefined : words.say(label);
  return html`<button
    class="${content ? 'button' : 'tool'} ${isPrimary ? 'primary' : ''} ${restarts ? 'restarts' : ''} ${isRepeatable ? 'repeatable' : ''}"
    part=${buttonParts(name)}
    title=${tip?.(words) ?? text ?? nothing}
    aria-label=${text ?? nothing}
    aria-pressed=${isPressed ?? nothing}
    ?disabled=${isEnabled === false}
    @click=${run}
  >
    ${content || pathIcon(icon!)}
  </button>`;
}

/** The buttons of one place. They are keyed, so that a focused one never turns into another. */
export function actionButtons(words: Words, actions: readonly Action[], place: Action['place']): unknown {
  const isFirstToRestart = (action: Action) => action === actions.find(({ restarts }) => restarts);
  return actions
    .filter((action) => action.place === place)
    .map((action) =>
      keyed(
        action.name,
        actionButton(words, action, !action.icon && words.say(action.label), isFirstToRestart(action)),
      ),
    );
}
