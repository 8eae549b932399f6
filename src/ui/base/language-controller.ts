import { ContextConsumer, createContext } from '@lit/context';
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Language, Strings } from '../texts/strings.js';
import { Words } from '../texts/words.js';
import type { Fetcher } from './chunk-loader.js';
import { pieces } from './chunk.js';
import { languageOf, watchLanguage } from './page-language.js';

/** A game or pad lends its words to the dice and the card that it draws. */
export const wordsContext = createContext<Words>(Symbol('words'));

const TRANSLATED = ['es', 'pt'] as const;

type Host = ReactiveElement & { strings?: Partial<Strings> };

/** Keeps the words in step with the nearest `lang` and with the host's `strings`. */
export class LanguageController implements ReactiveController {
  readonly #host: Host;
  readonly #lent: ContextConsumer<typeof wordsContext, Host>;
  #own?: { tag: string; builtIn?: Language; strings?: Partial<Strings>; words: Words };
  #stopWatching?: () => void;

  constructor(host: Host, fetcher: Fetcher) {
    this.#host = host;
    this.#lent = new ContextConsumer(host, { context: wordsContext, subscribe: true });
    host.addController(this);
    fetcher.addFirst(() => this.#piece);
  }

  /** As of the update in hand. */
  get words(): Words {
    return this.#lent.value ?? this.#own!.words;
  }

  get #piece(): (typeof TRANSLATED)[number] | undefined {
    const [language] = languageOf(this.#host).split('-');
    return this.#lent.value ? undefined : TRANSLATED.find((name) => name === language);
  }

  hostConnected(): void {
    if (this.#lent.value) return;
    const follow = () => {
      if (languageOf(this.#host) !== this.#own?.tag) this.#host.requestUpdate();
    };
    this.#stopWatching = watchLanguage(this.#host, follow);
    follow();
  }

  hostDisconnected(): void {
    this.#stopWatching?.();
  }

  hostUpdate(): void {
    if (this.#lent.value) return;
    const { strings } = this.#host;
    const tag = languageOf(this.#host);
    const piece = this.#piece;
    const builtIn = piece && pieces[piece]?.language;
    const own = this.#own;
    if (own?.tag === tag && own.builtIn === builtIn && own.strings === strings) return;
    this.#own = { tag, builtIn, strings, words: new Words(tag, builtIn, strings) };
  }
}
