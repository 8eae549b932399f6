import { readStrings, type Locale, type Strings } from '../texts/strings.js';
import { BaseElement } from './base.element.js';
import { ChunkLoader } from './chunk-loader.js';
import type { Chunk } from './chunk.js';
import { reportOnce } from './events.js';
import { LanguageController } from './language-controller.js';
import { platformFault } from './platform.js';
import { oneOf } from './attribute-readers.js';
import type { Look } from './root.view.js';
import { setting } from './setting.js';

const COLOR_SCHEMES = ['auto', 'light', 'dark'] as const;

/** How long a first render waits for its chunks before it makes do without. */
const FIRST_WAIT_MS = 1500;

/** An element that can stand alone, and so has a language and a colour scheme of its own. */
export abstract class LocalizedElement extends BaseElement {
  /** The translations, by language. The entry supplies them. */
  protected static locales: Record<string, Chunk<Locale>> = {};

  /**
   * `light`, `dark`, or `auto` for the visitor's preference.
   * @default auto
   */
  @setting(oneOf(COLOR_SCHEMES), 'auto') colorScheme!: (typeof COLOR_SCHEMES)[number];

  /** Replacements for any of the texts, or for all of them: a new language. */
  @setting(readStrings, undefined, { hasAttribute: false }) strings?: Partial<Strings>;

  protected readonly chunks = new ChunkLoader(this);
  protected readonly language = new LanguageController(this, {
    chunks: this.chunks,
    locales: (this.constructor as typeof LocalizedElement).locales,
    isNeeded: () => !this.widgetLook,
  });

  #fault?: string;
  #internals?: ElementInternals;

  /** `lang` has the platform's own property, which a setting would hide. */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'lang'];
  }

  /** As a part of a game or pad, the look that it gets from there. */
  protected get widgetLook(): Look | undefined {
    return undefined;
  }

  protected get look(): Look {
    return this.widgetLook ?? { words: this.language.words, colorScheme: this.colorScheme };
  }

  override attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    super.attributeChangedCallback(name, before, value);
    if (name === 'lang') this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    this.#fault = platformFault();
    if (!this.#fault) return;
    this.renderRoot.textContent = 'Generala cannot run on this page.';
    reportOnce(this, this.#fault);
  }

  protected override shouldUpdate(): boolean {
    return !this.#fault;
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const loading = this.hasUpdated || this.#fault ? undefined : this.chunks.load();
    if (!loading) return super.scheduleUpdate();
    // `placeholder.css` holds the place meanwhile. Older browsers have no states, or only dashed ones.
    const states = (this.#internals ??= this.attachInternals()).states as Set<string> | undefined;
    states?.add('--waiting');
    const timeout = new Promise((resolve) => setTimeout(resolve, FIRST_WAIT_MS));
    return Promise.race([loading, timeout]).then(() => {
      states?.delete('--waiting');
      return super.scheduleUpdate();
    });
  }
}
