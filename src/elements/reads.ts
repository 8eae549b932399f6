import type { ReactiveElement } from 'lit';
import type { Reader } from '../browser/readers.js';
import { messageOf } from '../rules/check.js';
import { reportOnce } from './report.js';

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
          values.set(this, read(given, typeof attribute === 'string' ? attribute : name));
        } catch (error) {
          reportOnce(this, messageOf(error));
        }
      },
    });
  };
}
