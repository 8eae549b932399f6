import { LitElement, type CSSResult } from 'lit';
import { uncurled } from './curled-quotes.js';
import { adoptSheets } from './style-sheets.js';

/** What every public element shares: settings, and styles that follow it into another document. */
export abstract class BaseElement extends LitElement {
  /** @internal */
  static settings: ReadonlyMap<string, string | false> = new Map();

  /** The attributes whose first value is outranked by a property that was set before the script loaded. */
  readonly #outranked = new Set<string>();
  #extraStyles: CSSResult[] = [];

  constructor() {
    super();
    for (const [name, attribute] of this.#settings) {
      if (!Object.hasOwn(this, name)) continue;
      const early: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, early);
      if (attribute && this.hasAttribute(attribute)) this.#outranked.add(attribute);
    }
  }

  static override get observedAttributes(): string[] {
    return [
      ...super.observedAttributes,
      ...[...this.settings.values()].flatMap((attribute) => attribute || []),
    ];
  }

  get #settings(): (typeof BaseElement)['settings'] {
    return (this.constructor as typeof BaseElement).settings;
  }

  override attributeChangedCallback(changed: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(changed, before, value);
    if (this.#outranked.delete(changed)) return;
    for (const [name, attribute] of this.#settings) {
      if (attribute === changed) Reflect.set(this, name, uncurled(this, changed, value));
    }
  }

  adoptedCallback(): void {
    this.#adoptStyles();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    const root = this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
    this.#adoptStyles();
    return root;
  }

  /** Adopts styles beside the class's own. Those of earlier calls stay. */
  protected addStyles(styles: readonly CSSResult[]): void {
    const all = [...new Set([...this.#extraStyles, ...styles])];
    if (all.length === this.#extraStyles.length) return;
    this.#extraStyles = all;
    this.#adoptStyles();
  }

  #adoptStyles(): void {
    const own = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    adoptSheets(this, [...own, ...this.#extraStyles]);
  }
}
