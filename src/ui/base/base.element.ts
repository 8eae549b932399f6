import { html, LitElement, nothing, type CSSResult, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { readStrings, type Strings } from '../texts/strings.js';
import type { Words } from '../texts/words.js';
import { childrenDrawn } from './children.js';
import { Fetcher } from './chunk-loader.js';
import { reportOnce } from './events.js';
import { LanguageController } from './language-controller.js';
import { platformFault } from './platform.js';
import { oneOf } from './readers.js';
import { reads } from './setting.js';
import { adoptSheets } from './style-sheets.js';

const COLOR_SCHEMES = ['auto', 'light', 'dark'] as const;

export type ColorScheme = (typeof COLOR_SCHEMES)[number];

/** What every element shares: a language, a colour scheme, and a root that the page's styles stop at. */
export abstract class BaseElement extends LitElement {
  /**
   * `light`, `dark`, or `auto` for the visitor's preference.
   * @default auto
   */
  @property({ attribute: 'color-scheme' }) @reads(oneOf(COLOR_SCHEMES), 'auto') colorScheme!: ColorScheme;

  /** Replacements for any of the texts, or for all of them: a new language. */
  @property({ attribute: false }) @reads(readStrings) strings?: Partial<Strings>;

  protected readonly fetcher = new Fetcher(this);
  readonly #language = new LanguageController(this, this.fetcher);
  #fault?: string;
  #internals?: ElementInternals;
  #skippedChanges?: PropertyValues;
  #fetchedStyles: CSSResult[] = [];

  /** `lang` has the platform's own property, which a reactive one would hide. */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang'];
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(name, before, value);
    if (name === 'lang') this.requestUpdate();
  }

  /**
   * Lit hands over the properties that were set before the script loaded in the first update, which is too late
   * for a script that reads or sets them as soon as the element is defined. An update that draws nothing does it now.
   */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    this.#fault = platformFault();
    if (this.#fault) {
      this.renderRoot.textContent = 'Generala cannot run on this page.';
      return reportOnce(this, this.#fault);
    }
    const changes = (this.#skippedChanges = new Map() as PropertyValues);
    this.performUpdate();
    this.#skippedChanges = undefined;
    this.requestUpdate();
    for (const [name, before] of changes) this.requestUpdate(name, before);
  }

  protected override shouldUpdate(changes: PropertyValues): boolean {
    for (const [name, before] of changes) this.#skippedChanges?.set(name, before);
    return !this.#skippedChanges && !this.#fault;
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

  protected override update(changes: PropertyValues): void {
    // The single file has every piece from the start, and their styles still wait for the first need.
    const needed = this.fetchedStyles()
      .filter((styles) => styles !== undefined)
      .filter((styles) => this.#fetchedStyles.includes(styles) || this.fetcher.wantsStyles(styles));
    if (needed.length > this.#fetchedStyles.length) {
      this.#fetchedStyles = needed;
      this.#adoptStyles();
    }
    super.update(changes);
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const arrival = this.hasUpdated ? undefined : this.fetcher.firstArrival();
    if (!arrival) return super.scheduleUpdate();
    // `placeholder.css` holds the place meanwhile. Older browsers have no states, or only dashed ones.
    const states = (this.#internals ??= this.attachInternals()).states as Set<string> | undefined;
    states?.add('--waiting');
    return arrival.then(() => {
      states?.delete('--waiting');
      return super.scheduleUpdate();
    });
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    await childrenDrawn(this);
    return isComplete;
  }

  /** The styles that come with pieces, as far as those are here. */
  protected fetchedStyles(): (CSSResult | undefined)[] {
    return [];
  }

  protected abstract renderContent(words: Words): TemplateResult;

  protected override render(): TemplateResult {
    const { words } = this.#language;
    // A browser's translator would replace the text nodes that Lit keeps up to date.
    return html`<div class="fit">
      <div
        class="root notranslate ${this.colorScheme}"
        translate="no"
        lang=${words.locale}
        dir=${words.isBuiltIn ? 'ltr' : nothing}
      >
        ${this.renderContent(words)}
      </div>
    </div>`;
  }

  #adoptStyles(): void {
    const own = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    adoptSheets(this, [...own, ...this.#fetchedStyles]);
  }
}
