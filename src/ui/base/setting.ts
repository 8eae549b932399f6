import type { ReactiveElement } from 'lit';
import { messageOf } from '../../core/check.js';
import { reportOnce } from './events.js';
import type { Reader } from './attribute-readers.js';

type SettingsHost = typeof ReactiveElement & {
  /** The attribute of each setting, by property. */
  settings?: ReadonlyMap<string, string | false>;
};

/** The settings that each element was given, by property. */
const given = new WeakMap<ReactiveElement, Map<string, unknown>>();

const valuesOf = (host: ReactiveElement) => given.get(host) ?? given.set(host, new Map()).get(host)!;

/** Whether the page gave this setting a value, even if that is the default. */
export const isSet = (host: ReactiveElement, name: string): boolean => valuesOf(host).get(name) !== undefined;

/**
 * Declares a public attribute and its property. Nonsense is reported and leaves `fallback`. It stands in for Lit's
 * `@property`, whose converter sees only the attribute though frameworks hand the same strings to the property,
 * and which holds back until the first render a value that was set before the script loaded.
 */
export function setting<T>(read: Reader<T>, fallback?: T, { hasAttribute = true } = {}) {
  return (prototype: ReactiveElement, name: string): void => {
    const element = prototype.constructor as SettingsHost;
    const attribute = hasAttribute && kebabCase(name);
    element.settings = new Map(element.settings).set(name, attribute);
    Object.defineProperty(prototype, name, {
      configurable: true,
      enumerable: true,
      get(this: ReactiveElement) {
        return valuesOf(this).get(name) ?? fallback;
      },
      set(this: ReactiveElement, value: unknown) {
        const values = valuesOf(this);
        const before = values.get(name);
        values.delete(name);
        try {
          if (value !== null && value !== undefined) values.set(name, read(value, attribute || name));
        } catch (error) {
          reportOnce(this, messageOf(error));
        }
        // Lit sees no change between unset and set to the default, but `isSet` does.
        if (values.get(name) !== before) this.requestUpdate();
        this.requestUpdate(name, before ?? fallback);
      },
    });
  };
}

/** `allowUndo` as `allow-undo`. */
export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();
