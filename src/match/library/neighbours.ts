import type { Store } from './store.js';

/** A widget, as the others on its page see it. */
export interface Neighbour {
  readonly store: Store;
  /** The slot that it shares with other windows, if it has one. */
  readonly slot: string | undefined;
  readonly gameId: string;
  readonly hasWritten: boolean;
  /** Another widget on the page plays on in this slot, with this game. */
  stepAside(gameId: string): void;
}

/** Only widgets that are on the page, so that a removed one can be collected. */
const present = new Set<Neighbour>();

/** Returns a way to leave. */
export function arrive(widget: Neighbour): () => void {
  present.add(widget);
  return () => void present.delete(widget);
}

/** The other widgets in this window whose slot is the same. */
export const neighboursOf = (widget: Neighbour): Neighbour[] =>
  [...present].filter(
    (other) =>
      other !== widget &&
      other.slot === widget.slot &&
      other.store.disk === widget.store.disk &&
      other.store.prefix === widget.store.prefix &&
      other.store.disk !== undefined,
  );
