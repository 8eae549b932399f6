import type { ReactiveController, ReactiveElement } from 'lit';
import { emit } from '../base/events.js';
import { afterParsing } from '../base/page-parsing.js';
import type { FocusController } from './focus.js';
import type { Panel } from './panel.js';

interface DialogDeps {
  focus: FocusController;
  /** Resolves when the elements in the host have drawn what it gave them. */
  drawn(): Promise<unknown>;
}

/** A widget's one dialog. A panel can lead on to another, so the open ones are a stack, and the top is shown. */
export class Dialog implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: DialogDeps;
  /** Each with the control to which the focus returns. */
  #stack: { panel: Panel; opener?: HTMLElement }[] = [];
  #announced: string | null = null;
  readonly #scrollTops = new Map<string, number>();
  #scrolledKey?: string;
  #mustReveal = false;

  constructor(host: ReactiveElement, deps: DialogDeps) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  /** The panel that was opened, which is the one that the page is told of. */
  get first(): Panel | undefined {
    return this.#stack.at(0)?.panel;
  }

  get top(): Panel | undefined {
    return this.#stack.at(-1)?.panel;
  }

  open(panel: Panel): void {
    const opener = this.first ? this.#stack[0].opener : this.#deps.focus.focused;
    this.#stack = [{ panel, opener }];
    this.#mustReveal = this.#deps.focus.focused !== undefined;
    this.#host.requestUpdate();
  }

  /** Scrolls the page, if it must, to bring the open panel into view. One that nobody asked for moves nothing. */
  reveal(): void {
    this.#mustReveal = true;
    this.#host.requestUpdate();
  }

  readonly close = (): void => {
    if (!this.first) return;
    this.#deps.focus.prefer(this.#stack[0].opener);
    this.#stack = [];
    this.#host.requestUpdate();
  };

  /** Brings the focus back to the panel, if one is open. */
  readonly refocus = (): void => {
    if (this.first) this.#deps.focus.move();
  };

  /** Goes on to a further panel, from a press in the open one. */
  push(panel: Panel, { currentTarget }: Event): void {
    this.#stack.push({ panel, opener: currentTarget as HTMLElement });
    this.#deps.focus.move();
  }

  readonly back = (): void => {
    if (this.#stack.length > 1) this.#deps.focus.move(this.#stack.pop()!.opener);
  };

  hostUpdate(): void {
    if (this.#scrolledKey) this.#scrollTops.set(this.#scrolledKey, this.#body!.scrollTop);
  }

  hostUpdated(): void {
    const panel = this.first?.name ?? null;
    if (panel !== this.#announced) afterParsing(() => emit(this.#host, 'panel', { panel }));
    this.#announced = panel;
    if (this.#mustReveal && this.#body) void this.#deps.drawn().then(() => this.#scrollIntoView());
    if (this.#body?.dataset.key === this.#scrolledKey) return;
    this.#scrolledKey = undefined;
    void this.#deps.drawn().then(() => this.#restoreScroll());
  }

  get #body(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('dialog .body');
  }

  #scrollIntoView(): void {
    this.#mustReveal = false;
    this.#body?.parentElement!.scrollIntoView({ block: 'nearest' });
  }

  /** Each view keeps its own place, but a log opens at its latest turn. */
  #restoreScroll(): void {
    const body = this.#body;
    const key = (this.#scrolledKey = body?.dataset.key);
    if (key) body.scrollTop = key === 'log' ? body.scrollHeight : (this.#scrollTops.get(key) ?? 0);
  }
}
