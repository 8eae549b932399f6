import type { ReactiveElement } from 'lit';
import { messageOf } from '../../core/check.js';
import { reportOnce } from './events.js';
import type { Reader } from './readers.js';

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

/**
 * Goes under Lit's `@property`, and gives it an accessor that reads what it is set to. A converter would see only
 * the attribute, but frameworks hand the same strings to the property. Nonsense is reported and leaves `fallback`.
 */
export function reads<T>(read: Reader<T>, fallback?: T) {
  const values = new WeakMap<ReactiveElement, T | undefined>();
  return (prototype: ReactiveElement, name: string): void => {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: ReactiveElement) {
        return values.get(this) ?? fallback;
      },
      set(this: ReactiveElement, given: unknown) {
        const { attribute } = (this.constructor as typeof ReactiveElement).getPropertyOptions(name);
        values.delete(this);
        if (given === null || given === undefined) return;
        try {
          const spelled = typeof attribute === 'string' ? attribute : name;
          checkQuotes(this, spelled, given);
          values.set(this, read(given, spelled));
        } catch (error) {
          reportOnce(this, messageOf(error));
        }
      },
    });
  };
}
