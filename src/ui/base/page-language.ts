import { keyword } from './attribute-readers.js';

/** A node's parent, or a shadow root's host. */
export const parentOf = (node: Node): Node | null => node.parentNode ?? (node as ShadowRoot).host ?? null;

/** The nearest `lang` at or above an element, across shadow roots, in lower case. */
export function languageOf(element: Element): string {
  for (let node: Node | null = element; node; node = parentOf(node)) {
    const lang = (node as Element).getAttribute?.('lang');
    if (typeof lang === 'string') return keyword(lang)!;
  }
  return 'en';
}

const watchers = new Set<() => void>();
// Made out here: a closure of `watchLanguage` would keep its first caller's element alive for good.
const tellWatchers = () => watchers.forEach((watcher) => watcher());
let observer: MutationObserver | undefined;

/** Calls `onChange` whenever a `lang` changes in the trees above an element. Returns a way to stop. */
export function watchLanguage(element: Element, onChange: () => void): () => void {
  observer ??= new MutationObserver(tellWatchers);
  watchers.add(onChange);
  for (let node: Node | null = element; node; node = parentOf(node)) {
    if (!node.parentNode) observer.observe(node, { subtree: true, attributeFilter: ['lang'] });
  }
  return () => {
    watchers.delete(onChange);
    if (!watchers.size) observer?.disconnect();
  };
}
