import type { ReactiveController, ReactiveElement } from 'lit';
import { childrenDrawn } from '../base/children.js';
import { emit } from '../base/events.js';
import { afterParsing } from '../base/parsing.js';
import type { Panel } from '../panels/panel.js';
import { focusedIn, focusFirst, holdsFocus } from './focus.js';
import { PressGuard } from './press-guard.js';

const RESULT = '.result:not([hidden])';
/** A result is on the screen this long before a press can replace it with the next game. */
const RESULT_SEEN_MS = 1000;
const FOCUS_HOMES = ['dialog[open] .body', '.result', '.roll', '.frame'];

/** The table around a board: which panel is open, and where focus goes when a control vanishes. */
export class Frame implements ReactiveController {
  panel: Panel | undefined;
  readonly pressGuard: PressGuard;

  readonly #host: ReactiveElement;
  #opener?: HTMLElement | null;
  #hadFocus = false;
  #toldPanel: string | null = null;
  #hadResult?: boolean;

  constructor(host: ReactiveElement, isAnimated: () => boolean) {
    this.#host = host;
    this.pressGuard = new PressGuard(isAnimated);
    host.addController(this);
  }

  readonly show = (panel: Panel | undefined): void => {
    if (!this.panel) this.#opener = this.#host.shadowRoot && focusedIn(this.#host.shadowRoot);
    this.panel = panel;
    this.#host.requestUpdate();
  };

  readonly close = (): void => {
    if (this.panel) this.show(undefined);
  };

  hostUpdate(): void {
    this.#hadFocus ||= Boolean(this.#host.shadowRoot?.activeElement);
  }

  hostUpdated(): void {
    const hasResult = this.#host.renderRoot.querySelector(RESULT) !== null;
    if (hasResult && this.#hadResult === false) this.pressGuard.hold(`.restarts`, RESULT_SEEN_MS);
    this.#hadResult = hasResult;
    const panel = this.panel?.name ?? null;
    if (panel !== this.#toldPanel) afterParsing(() => emit(this.#host, 'panel', { panel }));
    this.#toldPanel = panel;
    void childrenDrawn(this.#host).then(() => this.#keepFocus());
  }

  #keepFocus(): void {
    const root = this.#host.shadowRoot!;
    // A listener may have moved the focus to the page meanwhile, where it stays.
    const { activeElement, body } = this.#host.ownerDocument;
    const isElsewhere = !root.activeElement && activeElement !== null && activeElement !== body;
    if (this.#hadFocus && !isElsewhere && !holdsFocus(root)) {
      focusFirst(root, [this.#opener, ...FOCUS_HOMES.map((home) => root.querySelector<HTMLElement>(home))]);
    }
    this.#hadFocus = false;
    if (!this.panel) this.#opener = null;
  }
}
