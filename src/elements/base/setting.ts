import { LitElement, type PropertyValues } from 'lit';
import { afterParsing } from '../../browser/parsing.js';
import type { Reader } from '../../browser/readers.js';
import { messageOf } from '../../rules/check.js';

/**
 * An element whose attributes and properties go through the same forgiving readers. Lit's converters see
 * only attributes, but frameworks hand the same strings to properties.
 */
export class SettingsElement extends LitElement {
  /** @internal From attribute to property. */
  static settings: ReadonlyMap<string, string> = new Map();

  /** @internal */
  readonly settingValues = new Map<string, unknown>();
  readonly #reported = new Set<string>();
  readonly #unreported: string[] = [];

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...this.settings.keys(), 'lang'];
  }

  get #settings(): ReadonlyMap<string, string> {
    return (this.constructor as typeof SettingsElement).settings;
  }

  override attributeChangedCallback(attribute: string, _old: string | null, value: string | null): void {
    const property = this.#settings.get(attribute);
    if (property) Reflect.set(this, property, value);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    this.adoptEarlyProperties();
    super.connectedCallback();
  }

  /** @internal Lets a parent finish its children's updates within its own. */
  updateNow(): void {
    this.performUpdate();
  }

  /** @internal */
  settingChanged(_property: string): void {
    this.requestUpdate();
  }

  /** @internal Each problem is told once, at the next update: by then the page can be listening. */
  reportOnce(message: string): void {
    if (this.#reported.has(message)) return;
    this.#reported.add(message);
    this.#unreported.push(message);
    this.requestUpdate();
  }

  /** A property set before the script loaded hides the accessor of the same name. */
  protected adoptEarlyProperties(): void {
    for (const property of this.#settings.values()) {
      if (!Object.hasOwn(this, property)) continue;
      const value: unknown = Reflect.get(this, property);
      Reflect.deleteProperty(this, property);
      Reflect.set(this, property, value);
    }
  }

  protected emit(type: string, detail: unknown): void {
    if (type === 'error') console.warn(`<${this.localName}>: ${(detail as Error).message}`);
    this.dispatchEvent(new CustomEvent(`generala-${type}`, { detail, bubbles: true, composed: true }));
  }

  protected override updated(changes: PropertyValues): void {
    super.updated(changes);
    for (const message of this.#unreported.splice(0)) afterParsing(() => this.emit('error', { message }));
  }
}

/** Makes a property a setting, with an attribute of the same name in kebab-case. */
export function setting<T>(read: Reader<T>, fallback?: T) {
  return (prototype: SettingsElement, property: string): void => {
    const attribute = property.replace(/[A-Z]/g, '-$&').toLowerCase();
    const element = prototype.constructor as typeof SettingsElement;
    element.settings = new Map([...element.settings, [attribute, property]]);
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: SettingsElement) {
        return this.settingValues.get(property) ?? fallback;
      },
      set(this: SettingsElement, given: unknown) {
        let value;
        try {
          if (given !== null && given !== undefined) value = read(given, attribute);
        } catch (error) {
          this.reportOnce(messageOf(error));
        }
        if (value === this.settingValues.get(property)) return;
        this.settingValues.set(property, value);
        this.settingChanged(property);
      },
    });
  };
}
