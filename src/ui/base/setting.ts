import type { ReactiveElement } from 'lit';
import { messageOf } from '../../core/check.js';
import { reportOnce } from './events.js';
import type { Reader } from './attribute-readers.js';

/** A curled quote is no quote to HTML, so the value ends at its first space, and the rest become attributes. */
function checkQuotes(host: Element, attribute: string, value: unknown): void {
  const isCut =
    typeof value === 'string' &&
    /^[\p{Pi}\p{Pf}„″]/u.test(value) &&
    host.getAttributeNames().some((name) => /[\p{Pi}\p{Pf}″]$/u.test(name));
  if (!isCut) return;
  throw new Error(
    `${attribute} was cut to ${value} because an editor curled its quotes. Type straight ones ("), in a block for code or HTML`,
  );
}

type SettingsHost = typeof ReactiveElement & {
  /** The attribute of each setting, by property. */
  settings?: ReadonlyMap<string, string | false>;
};

/**
 * Declares a public attribute and its property. Nonsense is reported and leaves `fallback`. It stands in for Lit's
 * `@property`, whose converter sees only the attribute though frameworks hand the same strings to the property,
 * and which holds back until the first render a value that was set before the script loaded.
 */
export function setting<T>(read: Reader<T>, fallback?: T, { hasAttribute = true } = {}) {
  const values = new WeakMap<ReactiveElement, T | undefined>();
  return (prototype: ReactiveElement, name: string): void => {
    const element = prototype.constructor as SettingsHost;
    const attribute = hasAttribute && kebabCase(name);
    element.settings = new Map(element.settings).set(name, attribute);
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: ReactiveElement) {
        return values.get(this) ?? fallback;
      },
      set(this: ReactiveElement, given: unknown) {
        const before = values.get(this) ?? fallback;
        values.delete(this);
        try {
          checkQuotes(this, attribute || name, given);
          if (given !== null && given !== undefined) values.set(this, read(given, attribute || name));
        } catch (error) {
          reportOnce(this, messageOf(error));
        }
        this.requestUpdate(name, before);
      },
    });
  };
}

/** `allowUndo` as `allow-undo`. */
export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
