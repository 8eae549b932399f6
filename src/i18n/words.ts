import type { Seat } from '../game/table.js';
import type { Box } from '../rules/card.js';
import type { Face } from '../rules/dice.js';
import { en } from './en.js';
import { es } from './es.js';
import { pt } from './pt.js';
import type { Plural, Strings } from './strings.js';

const LANGUAGES = new Map<string, Strings>(Object.entries({ en, es, pt }));
const LONGEST_NAME = 20;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/;

type Values = Record<string, string | number>;
/** The texts that have a form of their own for the one person at the table. */
type AboutSeat = 'turn' | 'wrote' | 'struck' | 'wins';

function isWellFormed(tag: string): boolean {
  return /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag);
}

/** The texts of one language, with its plurals, lists and numbers. */
export class Words {
  /** The language really spoken, which is English when the page's own has no texts. */
  readonly locale: string;
  /** Only a language that the page supplies can run from right to left. */
  readonly isBuiltIn: boolean;
  readonly #strings: Strings;
  readonly #formats = new Map<string, Intl.NumberFormat>();
  #plurals?: Intl.PluralRules;

  constructor(tag: string, replacements?: Partial<Strings>) {
    const [language] = tag.split('-');
    const builtIn = LANGUAGES.get(language);
    const spoken = [tag, language].find(isWellFormed);
    this.locale = ((builtIn ?? replacements) && spoken) ?? 'en';
    this.isBuiltIn = Boolean(builtIn) || !replacements;
    this.#strings = { ...(builtIn ?? en), ...replacements };
  }

  say(key: keyof Strings, values: Values = {}): string {
    const text = this.#strings[key];
    const form = typeof text === 'string' ? text : this.#formOf(text, values.count);
    return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      const value = Object.hasOwn(values, name) ? values[name] : placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  #formOf(forms: Plural, count?: string | number): string {
    // Portuguese files zero under "one", but says "0 pontos".
    if (!count) return forms.other;
    this.#plurals ??= new Intl.PluralRules(this.locale);
    return forms[this.#plurals.select(Number(count))] || forms.other;
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    // Starting Intl costs more than the rest of the first render, and would change nothing here.
    if (!options && this.isBuiltIn && Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
    const key = JSON.stringify(options);
    const format =
      this.#formats.get(key) ?? new Intl.NumberFormat(this.locale, { maximumFractionDigits: 1, ...options });
    this.#formats.set(key, format);
    return format.format(value);
  }

  /** Small chances get a decimal. */
  percent(chance: number): string {
    return this.number(chance, { style: 'percent', maximumFractionDigits: chance < 0.095 ? 1 : 0 });
  }

  points(count: number): string {
    return this.say('points', { count });
  }

  list(items: readonly string[]): string {
    return new Intl.ListFormat(this.locale).format(items);
  }

  dice(dice: readonly Face[], separator = '-'): string {
    return dice.map((face) => this.number(face)).join(separator);
  }

  /** "Servida" or "armada", agreeing with the box. */
  made(box: Box, servida: boolean): string {
    const isFeminine = ['escalera', 'generala', 'doble'].includes(box);
    return this.say(`${servida ? 'servid' : 'armad'}${isFeminine ? 'a' : 'o'}`);
  }

  /** A seat's name, or its default, made safe to put in a sentence. */
  name(seats: readonly Seat[], seat: number): string {
    const { name, level } = seats[seat];
    if (name) {
      const letters = name.match(/\P{M}\p{M}{0,3}/gu) ?? [];
      const short = letters.slice(0, LONGEST_NAME).join('') + (letters.length > LONGEST_NAME ? '…' : '');
      return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
    }
    const isOnly = isOnlyOfItsKind(seats, seat);
    const key = level ? (isOnly ? 'computer' : 'computerNumbered') : isOnly ? 'you' : 'player';
    return this.say(key, { number: seat + 1 });
  }

  about(key: AboutSeat, seats: readonly Seat[], seat: number, values?: Values): string {
    const { name, level } = seats[seat];
    const isYou = !name && !level && isOnlyOfItsKind(seats, seat);
    return this.say(isYou ? `${key}You` : key, { name: this.name(seats, seat), ...values });
  }
}

const isOnlyOfItsKind = (seats: readonly Seat[], seat: number): boolean =>
  seats.filter(({ level }) => !level === !seats[seat].level).length === 1;
