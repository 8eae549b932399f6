import type { ReactiveElement } from 'lit';
import { afterParsing } from './page-parsing.js';

/** Sends `generala-<type>` to the page. An error goes to the console too. Returns false if it was cancelled. */
export function emit(host: Element, type: string, detail: unknown, options?: EventInit): boolean {
  if (type === 'error') console.warn(`<${host.localName}>: ${(detail as Error).message}`);
  return host.dispatchEvent(
    new CustomEvent(`generala-${type}`, { detail, bubbles: true, composed: true, ...options }),
  );
}

const reported = new WeakMap<Element, Set<string>>();

/** Tells of a problem once, after the next update: by then the page can be listening. */
export function reportOnce(host: ReactiveElement, message: string): void {
  const known = reported.get(host) ?? new Set();
  if (known.has(message)) return;
  reported.set(host, known.add(message));
  void host.updateComplete.then(() => afterParsing(() => emit(host, 'error', { message })));
}
