import { ContextProvider } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { partContext, type PartContext } from '../base/part-link.js';

/** The dice and the card that a widget draws for itself have this class. */
const isInner = (part: Element): boolean => part.classList.contains('generala-inner');

interface PartRegistryDeps {
  /** A pad has only the card that it draws itself. */
  takesPageParts: boolean;
  /** Listens on a part that the page has placed, until the signal. */
  listenTo(part: Element, signal: AbortSignal): void;
}

/** The elements that draw a widget's game, in its own table or wherever the page has put them. */
export class PartRegistry implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: PartRegistryDeps;
  readonly #provider: ContextProvider<typeof partContext>;
  readonly #parts = new Set<ReactiveElement>();

  constructor(host: ReactiveElement, deps: PartRegistryDeps) {
    this.#host = host;
    this.#deps = deps;
    // Before the provider's own listener, which would answer anyone.
    host.addEventListener('context-request', (event) => {
      if (event.context === partContext && !this.#accepts(event)) event.stopImmediatePropagation();
    });
    // Parts look again by themselves. The provider would ask for them from where they stand, ignoring `for`.
    host.addEventListener('context-provider', (event) => {
      if (event.context === partContext) event.stopImmediatePropagation();
    });
    this.#provider = new ContextProvider(host, { context: partContext });
    host.addController(this);
  }

  /** The host, and the parts that the page has placed. */
  get elements(): Element[] {
    return [this.#host, ...[...this.#parts].filter((part) => !isInner(part))];
  }

  /** Those of one kind, in the order of the page as far as they are in one tree. */
  all<Part extends Element>(tag: string): Part[] {
    const parts = [...this.#parts].filter(({ localName }) => localName === tag) as Element[] as Part[];
    return parts.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  }

  /** The first match in what the host or any part has drawn. */
  query(selector: string): HTMLElement | undefined {
    return this.elements.flatMap(
      ({ shadowRoot }) => shadowRoot?.querySelector<HTMLElement>(selector) ?? [],
    )[0];
  }

  provide<Context extends Omit<PartContext, 'addPart'>>(context: Context): void {
    this.#provider.setValue({ ...context, addPart: this.#add });
  }

  /** Makes every part on the page look for its game again. */
  readonly announce = (): void => {
    this.#provider.hostConnected();
    this.#host.requestUpdate();
  };

  /** Resolves when the parts and the open panel have drawn what they were given. Off the page they never would. */
  async drawn(): Promise<void> {
    for (;;) {
      const panels = this.#host.shadowRoot?.querySelectorAll<ReactiveElement>('dialog .panel') ?? [];
      const pending = [...this.#parts, ...panels].filter((each) => each.isConnected && each.isUpdatePending);
      if (!pending.length) return;
      await Promise.all(pending.map(({ updateComplete }) => updateComplete));
    }
  }

  /** A part with `for` stays on the page, and notices at its next update. */
  hostDisconnected(): void {
    this.#provider.updateObservers();
  }

  /** What is in any other slot than `layout` is the page's own, so a die or a card there stands alone. */
  #accepts(request: Event): boolean {
    const path = request.composedPath() as Element[];
    const child = path.find(({ parentNode }) => parentNode === this.#host);
    if (!child && path[0] !== this.#host) return true;
    return this.#deps.takesPageParts && (!child || child.slot === 'layout');
  }

  readonly #add = (part: ReactiveElement): (() => void) => {
    const removal = new AbortController();
    // The other dice may have to move up.
    const redraw = () => isInner(part) || this.#host.requestUpdate();
    this.#parts.add(part);
    if (!isInner(part)) this.#deps.listenTo(part, removal.signal);
    redraw();
    return () => {
      this.#parts.delete(part);
      removal.abort();
      redraw();
    };
  };
}
