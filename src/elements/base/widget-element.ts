import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { languageOf, watchLanguage } from '../../browser/language.js';
import { oneOf } from '../../browser/readers.js';
import { readStrings, type Strings } from '../../i18n/strings.js';
import { Words } from '../../i18n/words.js';
import { setting, SettingsElement } from './setting.js';

const COLOR_SCHEMES = ['auto', 'light', 'dark'] as const;

export type ColorScheme = (typeof COLOR_SCHEMES)[number];

/** What every element shares: a language, a colour scheme, and a root that the page's styles stop at. */
export abstract class WidgetElement extends SettingsElement {
  /**
   * `light`, `dark`, or `auto` for the visitor's preference.
   * @attr color-scheme
   * @default auto
   */
  @setting(oneOf(COLOR_SCHEMES), 'auto') colorScheme!: ColorScheme;

  /** Replacements for any of the texts, or for all of them: a new language. */
  @setting(readStrings) strings?: Partial<Strings>;

  #spoken?: { tag: string; strings: unknown; words: Words };
  #stopWatching?: () => void;

  /** @internal */
  get words(): Words {
    const { strings } = this;
    const tag = languageOf(this);
    if (this.#spoken?.tag !== tag || this.#spoken.strings !== strings) {
      this.#spoken = { tag, strings, words: new Words(tag, strings) };
    }
    return this.#spoken.words;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const followLanguage = () => {
      if (languageOf(this) !== this.#spoken?.tag) this.requestUpdate();
    };
    this.#stopWatching = watchLanguage(this, followLanguage);
    followLanguage();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
  }

  /** A constructed stylesheet belongs to one document, and is dropped when its element moves to another. */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (!view || !this.shadowRoot) return;
    const styles = (this.constructor as typeof SettingsElement).elementStyles as CSSResult[];
    this.shadowRoot.adoptedStyleSheets = styles.map(({ cssText }) => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(cssText);
      return sheet;
    });
  }

  protected abstract renderContent(words: Words): TemplateResult;

  protected override render(): TemplateResult {
    const { words } = this;
    return html`<div
      class="root ${this.colorScheme}"
      lang=${words.locale}
      dir=${words.isBuiltIn ? 'ltr' : nothing}
    >
      ${this.renderContent(words)}
    </div>`;
  }
}
