import { newShortId } from '../../game/identity.js';
import type { Disk, Store } from './store.js';

/** A widget, as the others on its page see it. */
export interface Neighbour {
  readonly store: Store;
  /** The slot that it shares with other windows, if it has one. */
  readonly slot: string | undefined;
  readonly hasWritten: boolean;
}

/** Only widgets that are on the page, so that a removed one can be collected. */
const present = new Set<Neighbour>();

/** Returns a way to leave. */
export function arrive(widget: Neighbour): () => void {
  present.add(widget);
  return () => void present.delete(widget);
}

/** Whether another widget on the page has played in this one's slot. */
export const isSlotTaken = (widget: Neighbour): boolean =>
  widget.store.disk !== undefined &&
  [...present].some(
    (other) =>
      other !== widget &&
      other.hasWritten &&
      other.slot === widget.slot &&
      other.store.disk === widget.store.disk &&
      other.store.prefix === widget.store.prefix,
  );

const windowIds = new WeakMap<Disk, string>();
let writers = 0;

/** Names a widget in the changes that it makes: its window, and its number there. */
export function newWriter({ disk }: Store): string {
  const windowId = (disk && windowIds.get(disk)) ?? newShortId();
  if (disk) windowIds.set(disk, windowId);
  return `${windowId}.${writers++}`;
}

export const areNeighbours = (one: string, other: string): boolean =>
  one !== other && one.split('.')[0] === other.split('.')[0];
