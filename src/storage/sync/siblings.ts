import { newShortId } from '../../core/game/identity.js';
import type { StorageArea, Store } from '../store.js';

/** A widget, as the others on its page see it. */
export interface Sibling {
  readonly store: Store;
  /** The slot that it shares with other windows, if it has one. */
  readonly slot: string | undefined;
  readonly hasWritten: boolean;
}

/** Only widgets that are on the page, so that a removed one can be collected. */
const present = new Set<Sibling>();

/** Returns a way to leave. */
export function arrive(widget: Sibling): () => void {
  present.add(widget);
  return () => void present.delete(widget);
}

/** Whether another widget on the page has played in this one's slot. */
export const isSlotTaken = (widget: Sibling): boolean =>
  widget.store.area !== undefined &&
  [...present].some(
    (other) =>
      other !== widget &&
      other.hasWritten &&
      other.slot === widget.slot &&
      other.store.area === widget.store.area &&
      other.store.prefix === widget.store.prefix,
  );

const windowIds = new WeakMap<StorageArea, string>();
let writers = 0;

/** Names a widget in the changes that it makes: its window, and its number there. */
export function newWriter({ area }: Store): string {
  const windowId = (area && windowIds.get(area)) ?? newShortId();
  if (area) windowIds.set(area, windowId);
  return `${windowId}.${writers++}`;
}

export const areSiblings = (one: string, other: string): boolean =>
  one !== other && one.split('.')[0] === other.split('.')[0];
