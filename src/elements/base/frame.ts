import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { iconButton } from '../shared/icons.js';
import { focusedIn, focusFirst, holdsFocus } from './focus.js';
import { PressGuard } from './press-guard.js';
import type { WidgetElement } from './widget-element.js';

/** Something shown over the board. It is drawn anew at each update, so it follows the game and language. */
export interface Panel {
  title(): string;
  body(): unknown;
  /** A short question: it floats over the board and leaves it in sight. */
  isSmall?: boolean;
  /** What it asks no longer applies once the game changes. */
  closesOnChange?: boolean;
}

export interface Board {
  content: TemplateResult;
  classes: string;
  /** What the one live region tells. Each sentence is its own node, so that only new ones are spoken. */
  announcements: readonly string[];
  /** Stays in the dialog while it is closed. */
  resident?: TemplateResult;
  /** Returns whether the key was one of the widget's. */
  onKey?: (event: KeyboardEvent) => boolean;
  onPress?: (event: MouseEvent) => void;
}

const isField = ({ target }: Event): boolean => (target as Element).matches('input, select');

/** Seen from the page, typing in a shadow root is a key press on no field, which would fire its shortcuts. */
function keepTyping(event: KeyboardEvent): void {
  if (isField(event) && event.key !== 'Tab' && !event.ctrlKey && !event.metaKey) event.stopPropagation();
}

/** The table around a board: its one dialog, its keys, and where focus goes when a control vanishes. */
export class Frame implements ReactiveController {
  panel: Panel | null = null;

  readonly #host: WidgetElement;
  readonly #pressGuard = new PressGuard();
  #opener?: HTMLElement | null;
  #hadFocus = false;

  constructor(host: WidgetElement) {
    this.#host = host;
    host.addController(this);
  }

  show(panel: Panel): void {
    if (!this.panel) this.#opener = this.#host.shadowRoot && focusedIn(this.#host.shadowRoot);
    this.panel = panel;
    this.#host.requestUpdate();
  }

  readonly close = (): void => {
    this.panel = null;
    this.#host.requestUpdate();
  };

  gameChanged(): void {
    if (this.panel?.closesOnChange) this.panel = null;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus = Boolean(this.#host.shadowRoot?.activeElement);
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    for (const child of root.querySelectorAll<WidgetElement>('generala-die, generala-scorecard')) {
      child.updateNow();
    }
    if (this.#hadFocus && !holdsFocus(root)) {
      const homes = ['dialog[open] .body', '.result', '.roll', '.frame'];
      focusFirst(root, [this.#opener, ...homes.map((home) => root.querySelector<HTMLElement>(home))]);
    }
    if (!this.panel) this.#opener = null;
  }

  render(board: Board): TemplateResult {
    const { panel } = this;
    const { words } = this.#host;
    // A modal dialog would make the whole host page inert, so only the board is.
    return html`<div
      class="frame ${board.classes}"
      part="table"
      role="group"
      aria-label=${words.say('generala')}
      tabindex="-1"
      @click=${this.#pressGuard}
      @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event, board)}
      @keypress=${keepTyping}
      @keyup=${keepTyping}
    >
      <div class="board" role="presentation" ?inert=${panel !== null} @click=${board.onPress}>
        ${board.content}
      </div>
      <dialog
        part="panel"
        class=${panel?.isSmall ? 'small' : ''}
        aria-labelledby="title"
        ?open=${panel !== null}
      >
        ${
          panel
            ? html`<div class="heading">
                <h2 id="title">${panel.title()}</h2>
                ${iconButton(words, 'close', this.close)}
              </div>`
            : nothing
        }
        <div class="body" role="group" aria-labelledby="title" tabindex="0">
          ${board.resident}${panel?.body()}
        </div>
      </dialog>
      <div class="unseen" aria-live="polite">${board.announcements.map((text) => html`<p>${text}</p>`)}</div>
    </div>`;
  }

  #onKeyDown(event: KeyboardEvent, board: Board): void {
    keepTyping(event);
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const isShortcut = this.panel ? event.key === 'Escape' : board.onKey?.(event);
    const isPress = ['Enter', ' '].includes(event.key) && !isField(event);
    if (isShortcut && this.panel) this.close();
    if (isShortcut || (isPress && event.repeat)) event.preventDefault();
    if (isShortcut || isPress) event.stopPropagation();
  }
}
