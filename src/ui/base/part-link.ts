import { ContextEvent, createContext } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import { reportOnce } from './events.js';
import { afterParsing } from './page-parsing.js';
import type { Look } from './root.view.js';

/** What a game or pad gives each of its parts. It is a new object after every update. */
export interface PartContext extends Look {
  /** Makes the part count for focus, keys and guards. Returns a way to leave. */
  addPart: (part: ReactiveElement) => () => void;
}

/** Named by a string, so that a part from one bundle finds a game from another. */
export const partContext = createContext<PartContext | undefined>('generala-part');

/** A framework may add a game a moment after its parts. */
const GAME_DUE_MS = 200;

type Host = ReactiveElement & { for?: string };

/**
 * Finds the game that a part belongs to: the one that its `for` names, or else the one around it. It looks again
 * whenever a game announces itself, so the two may come and go in any order.
 */
export class PartLink<Context extends PartContext> implements ReactiveController {
  /** Undefined until the game has drawn itself. */
  context: Context | undefined;

  readonly #host: Host;
  readonly #canStandAlone: () => boolean;
  /** Where the request was sent. */
  #source?: Element | null;
  #named?: string;
  #unsubscribe?: () => void;
  #removePart?: () => void;
  #stopListening?: AbortController;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Host, { canStandAlone = (): boolean => false } = {}) {
    this.#host = host;
    this.#canStandAlone = canStandAlone;
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#stopListening = new AbortController());
    // In the capture phase, since a provider stops the announcements of those inside it.
    this.#host.ownerDocument.addEventListener('context-provider', () => this.#link(), {
      signal,
      capture: true,
    });
    this.#link();
    this.#expectGame();
  }

  hostUpdate(): void {
    if (!this.#host.isConnected) return;
    if (this.#findSource() !== this.#source) this.#link();
    if (this.#host.for !== this.#named) this.#expectGame();
  }

  hostDisconnected(): void {
    this.#stopListening?.abort();
    clearTimeout(this.#timer);
    this.#unlink();
  }

  #findSource(): Element | null {
    const { for: id } = this.#host;
    return id ? (this.#host.getRootNode() as Document).getElementById(id) : this.#host;
  }

  #link(): void {
    const before = this.context;
    this.#unlink();
    const source = (this.#source = this.#findSource());
    // A named element answers for itself or not at all.
    if (source !== this.#host) source?.addEventListener('context-request', stopPropagation, { once: true });
    source?.dispatchEvent(new ContextEvent(partContext, this.#host, this.#receive, true));
    if (this.context !== before) this.#host.requestUpdate();
  }

  readonly #receive = (context: PartContext | undefined, unsubscribe?: () => void): void => {
    this.#unsubscribe = unsubscribe;
    // A part that passes its game on may have changed games.
    if (context?.addPart !== this.context?.addPart) {
      this.#removePart?.();
      this.#removePart = context?.addPart(this.#host);
    }
    this.context = context as Context | undefined;
    this.#host.requestUpdate();
  };

  #unlink(): void {
    this.#unsubscribe?.();
    this.#removePart?.();
    this.context = this.#unsubscribe = this.#removePart = undefined;
  }

  /** Tells the page if no game turns up. One whose script has yet to load counts as there. */
  #expectGame(): void {
    const id = (this.#named = this.#host.for);
    clearTimeout(this.#timer);
    const isSettled = () => this.#unsubscribe !== undefined || (this.#canStandAlone() && !id);
    if (isSettled()) return;
    const check = () => {
      if (
        isSettled() ||
        !this.#host.isConnected ||
        this.#findSource()?.closest('generala-game:not(:defined)')
      )
        return;
      const cause = id ? `for="${id}" names no <generala-game> on the page` : "it is in no game's layout";
      reportOnce(this.#host, `${cause}. Put it inside a game's slot="layout", or set for to the game's id`);
    };
    afterParsing(() => (this.#timer = setTimeout(check, GAME_DUE_MS)));
  }
}

const stopPropagation = (event: Event): void => event.stopPropagation();
