import type { ReactiveController, ReactiveElement } from 'lit';
import type { Locale, Strings } from '../texts/strings.js';
import { Words } from '../texts/words.js';
import type { ChunkLoader } from './chunk-loader.js';
import type { Chunk } from './chunk.js';
import { languageOf, watchLanguage } from './page-language.js';

type Host = ReactiveElement & { strings?: Partial<Strings> };

interface LanguageDeps {
  chunks: ChunkLoader;
  locales: Record<string, Chunk<Locale>>;
  /** False while the host gets its words from a game. */
  isNeeded(): boolean;
}

/** Keeps the words in step with the nearest `lang` and with the host's `strings`. */
export class LanguageController implements ReactiveController {
  readonly #host: Host;
  readonly #deps: LanguageDeps;
  #made?: { tag: string; locale?: Locale; strings?: Partial<Strings>; words: Words };
  #stopWatching?: () => void;

  constructor(host: Host, deps: LanguageDeps) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
    deps.chunks.add(() => deps.isNeeded() && this.#localeFor(languageOf(host)));
  }

  /** The same object for as long as the language stays. */
  get words(): Words {
    const { strings } = this.#host;
    const tag = languageOf(this.#host);
    const locale = this.#localeFor(tag)?.module;
    const made = this.#made;
    if (made?.tag === tag && made.locale === locale && made.strings === strings) return made.words;
    return (this.#made = { tag, locale, strings, words: new Words(tag, locale, strings) }).words;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    if (!this.#host.isConnected || !this.#deps.isNeeded()) return;
    this.#stopWatching ??= watchLanguage(this.#host, () => {
      if (languageOf(this.#host) !== this.#made?.tag) this.#host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  #localeFor(tag: string): Chunk<Locale> | undefined {
    return Object.entries(this.#deps.locales).find(([language]) => language === tag.split('-')[0])?.[1];
  }
}
