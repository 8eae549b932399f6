import type { ReactiveController, ReactiveElement } from 'lit';
import { parentOf } from '../base/page-language.js';

interface FocusDeps {
  /** The host and the parts outside it. */
  elements(): Element[];
  /** The first match in any of them. */
  query(selector: string): HTMLElement | undefined;
  drawn(): Promise<unknown>;
  /** In a page's own layout the dialog may be far from the button that opened it. */
  mayScroll(): boolean;
}

/** Where the focus goes when it has nowhere better, in order. */
const FALLBACKS = [
  'dialog[open] [data-focus]',
  'dialog[open] .body',
  '.result',
  '.roll',
  '.frame, .own-layout',
];

const innermost = (element: Element): Element =>
  element.shadowRoot?.activeElement ? innermost(element.shadowRoot.activeElement) : element;

/** Browsers take a frame to notice that the focused control can no longer be used. */
function isUsable(control: Element, host: Element): boolean {
  for (let node: Node | null = control; node && node !== host;) {
    if ((node as Element).matches?.(':disabled, [inert], [hidden], dialog:not([open])')) return false;
    node = (node as Element).assignedSlot ?? parentOf(node);
  }
  return true;
}

/** Moves the focus on when its control goes away. It never takes the focus from the page. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: FocusDeps;
  #hadFocus = false;
  #mustMove = false;
  #preferred?: HTMLElement;

  constructor(host: ReactiveElement, deps: FocusDeps) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  /** The focused control of the widget, its layout or its parts. */
  get focused(): HTMLElement | undefined {
    for (const element of this.#deps.elements()) {
      const { activeElement } = element.getRootNode() as Document;
      if (activeElement && element.contains(activeElement)) return innermost(activeElement) as HTMLElement;
    }
    return undefined;
  }

  /** Names where the focus should go if the next update takes its control away. */
  prefer(control: HTMLElement | undefined): void {
    this.#preferred = control;
  }

  /** Moves the focus after the next update, wherever it is. */
  move(control?: HTMLElement): void {
    this.#preferred = control;
    this.#mustMove = true;
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus ||= this.focused !== undefined;
  }

  hostUpdated(): void {
    void this.#deps.drawn().then(() => {
      if (this.#mustMove || this.#isLost) this.#focusFirst();
      this.#hadFocus = this.#mustMove = false;
      this.#preferred = undefined;
    });
  }

  get #isInUse(): boolean {
    const { focused } = this;
    return focused !== undefined && isUsable(focused, this.#host);
  }

  get #isLost(): boolean {
    // A listener may have moved the focus to the page meanwhile, where it stays.
    const { activeElement, body } = this.#host.ownerDocument;
    const isElsewhere = !this.focused && activeElement !== null && activeElement !== body;
    return this.#hadFocus && !isElsewhere && !this.#isInUse;
  }

  #focusFirst(): void {
    for (const control of [this.#preferred, ...FALLBACKS.map((selector) => this.#deps.query(selector))]) {
      control?.focus({ preventScroll: !this.#deps.mayScroll() });
      if (control === this.focused && this.#isInUse) return;
    }
  }
}
