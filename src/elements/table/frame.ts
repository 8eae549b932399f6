import type { ReactiveController, ReactiveElement } from 'lit';
import type { Panel } from '../panels/panel.js';
import { childrenDrawn } from '../shared/children.js';
import { focusedIn, focusFirst, holdsFocus } from './focus.js';
import { PressGuard } from './press-guard.js';

const FOCUS_HOMES = ['dialog[open] .body', '.result', '.roll', '.frame'];

/** The table around a board: which panel is open, and where focus goes when a control vanishes. */
export class Frame implements ReactiveController {
  panel: Panel | undefined;
  readonly pressGuard = new PressGuard();

  readonly #host: ReactiveElement;
  #opener?: HTMLElement | null;
  #hadFocus = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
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
