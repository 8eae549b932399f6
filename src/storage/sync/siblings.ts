import { newShortId } from '../../core/game/identity.js';
import type { StorageArea, Store } from '../store.js';

/** A widget, as the others on its page see it. */
export interface Sibling {
  readonly store: Store;
  /** Names it in the changes that it makes. */
  readonly writer: string;
  /** The slot that it has played in, if it still uses one. */
  readonly usedSlot: string | undefined;
}

/** Only widgets that are on the page, so that a removed one can be collected. Each is told when another leaves. */
const onPage = new Map<Sibling, () => void>();

/** For each widget that has been on the page, the writers that it has shared the page with. */
const met = new WeakMap<Sibling, Set<string>>();

const writersOnPage = (): string[] => [...onPage.keys()].map(({ writer }) => writer);

/** Returns a way to leave. The others learn of both in a microtask, when a swap of two widgets is complete. */
export function joinPage(widget: Sibling, onLeft: () => void): () => void {
  onPage.set(widget, onLeft);
  queueMicrotask(() => {
    for (const each of onPage.keys()) met.set(each, new Set([...(met.get(each) ?? []), ...writersOnPage()]));
  });
  return () => {
    onPage.delete(widget);
    queueMicrotask(() => onPage.forEach((tell) => tell()));
  };
}

/**
 * Whether `writer` is another widget of this window with a game of its own. One that only ever took this widget's
 * place, as a router's copy of the page does, was playing the same game.
 */
export function playsSeparately(widget: Sibling, writer: string): boolean {
  const isInThisWindow = writer !== widget.writer && writer.split('.')[0] === widget.writer.split('.')[0];
  return isInThisWindow && (writersOnPage().includes(writer) || (met.get(widget)?.has(writer) ?? true));
}

/** Whether another widget on the page has played in this slot. */
export const isSlotTaken = (widget: Sibling, slot: string | undefined): boolean =>
  widget.store.area !== undefined &&
  [...onPage.keys()].some(
    (other) =>
      other !== widget &&
      other.usedSlot === slot &&
      other.store.area === widget.store.area &&
      other.store.prefix === widget.store.prefix,
  );

const windowIds = new WeakMap<StorageArea, string>();
let writers = 0;

/** A widget's window, and its number there. */
export function newWriter({ area }: Store): string {
  const windowId = (area && windowIds.get(area)) ?? newShortId();
  if (area) windowIds.set(area, windowId);
  return `${windowId}.${writers++}`;
}
