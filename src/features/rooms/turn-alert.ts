import type { ReactiveController, ReactiveElement } from 'lit';
import { emit } from '../../ui/base/events.js';

/** This browser's turn. `name` tells it from every other. */
export interface Turn {
  name: string;
  seat: number;
  /** What goes before the page's title. */
  text: string;
}

/**
 * Lets someone in another tab know that it is their turn, by a chime and a few words before the tab's title. The
 * title is touched only while the page is hidden, and not at all if the page cancels `generala-turn`.
 */
export class TurnAlert implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #turn: () => Turn | undefined;
  readonly #chime: () => void;
  #alerted?: { name: string; isAllowed: boolean };
  #prefix = '';

  constructor(host: ReactiveElement, turn: () => Turn | undefined, chime: () => void) {
    this.#host = host;
    this.#turn = turn;
    this.#chime = chime;
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#updateTitle);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#updateTitle);
    this.#updateTitle();
  }

  hostUpdated(): void {
    const turn = this.#turn();
    if (turn && turn.name !== this.#alerted?.name) {
      const isAllowed = emit(this.#host, 'turn', { seat: turn.seat }, { cancelable: true });
      this.#alerted = { name: turn.name, isAllowed };
      if (isAllowed && document.hidden) this.#chime();
    }
    this.#updateTitle();
  }

  readonly #updateTitle = (): void => {
    const turn = this.#host.isConnected && document.hidden && this.#alerted?.isAllowed && this.#turn();
    const prefix = turn ? `🎲 ${turn.text}` : '';
    if (prefix === this.#prefix) return;
    // The page may have set a title of its own meanwhile, and that is the one to keep.
    const { title } = document;
    const own = title.startsWith(this.#prefix) ? title.slice(this.#prefix.length) : title;
    document.title = `${prefix} ${own}`.trim();
    this.#prefix = prefix;
  };
}
