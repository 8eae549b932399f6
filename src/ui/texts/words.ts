import { isHere, type Seat, type SeenSeat } from '../../core/game/table.js';
import type { Box } from '../../core/rules/card.js';
import type { Face } from '../../core/rules/dice.js';
import type { Forms, Locale, Strings, TextKey } from './strings.js';

/** Each element and feature adds its English when it starts. */
const english: Partial<Strings> = {};

export function addEnglish(...groups: Partial<Strings>[]): void {
  Object.assign(english, ...groups);
}

const LONGEST_NAME = 20;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/;

/** What fills a text. `box` is given as its key, and shown as its name or as `boxText`. */
type Values<Value = never> = Record<string, string | number | Value | undefined> & {
  box?: Box;
  boxText?: string;
};
/** The texts that have a form of their own for the one person at the table. */
type AboutSeat = 'turn' | 'wrote' | 'struck' | 'wins' | 'starts';

/** A letter keeps its accents. */
export const lettersOf = (text: string): string[] => text.match(/\P{M}\p{M}{0,3}/gu) ?? [];

function isWellFormed(tag: string): boolean {
  return /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i.test(tag);
}

/**
 * The texts of one language, with its plurals, lists and numbers. `{name}` in a text is filled in. Where a text has
 * several forms, one about a box takes the form named after that box, one with a `{count}` its plural form, and any
 * other takes `other`.
 */
export class Words {
  /** The language really spoken, which is English when the page's own has no texts. */
  readonly locale: string;
  /** Only a language that the page supplies can run from right to left. */
  readonly isBuiltIn: boolean;
  readonly #strings: Partial<Strings>;
  readonly #replaced: string[];
  readonly #zero: Locale['zero'];
  readonly #formats = new Map<string, Intl.NumberFormat>();
  #plurals?: Intl.PluralRules;

  /** `builtIn` is the widget's own translation for `tag`, if it has one other than English. */
  constructor(tag: string, builtIn?: Locale, replacements?: Partial<Strings>) {
    const [language] = tag.split('-');
    const isKnown = builtIn !== undefined || language === 'en';
    const spoken = [tag, language].find(isWellFormed);
    this.locale = (isKnown || replacements ? spoken : undefined) ?? 'en';
    this.isBuiltIn = isKnown || !replacements;
    const { zero, ...groups } = builtIn ?? {};
    this.#strings = Object.assign({}, ...Object.values(groups), replacements) as Partial<Strings>;
    this.#replaced = Object.keys(replacements ?? {});
    this.#zero = zero;
  }

  say(key: TextKey, values: Values = {}): string {
    return this.compose(key, values).join('');
  }

  /** A text for one case of a more general one. A page that replaced only the general one keeps its own words. */
  sayCase(key: TextKey, general: TextKey, values?: Values): string {
    const isGeneral = this.#replaced.includes(general) && !this.#replaced.includes(key);
    return this.say(isGeneral ? general : key, values);
  }

  /** A text in segments, so that its values can be more than text. */
  compose<Value = never>(key: TextKey, values: Values<Value>): (string | Value)[] {
    const text = this.#strings[key] ?? english[key]!;
    const form = typeof text === 'string' ? text : this.#formOf(text, values);
    const filled = values.box ? { ...values, box: values.boxText ?? this.say(values.box) } : values;
    // Every second segment is the name of a placeholder.
    return form.split(/\{(\w+)\}/).map((segment, index) => {
      if (index % 2 === 0) return segment;
      const value = Object.hasOwn(filled, segment) ? (filled as Values<Value>)[segment] : undefined;
      return typeof value === 'number' ? this.number(value) : (value ?? `{${segment}}`);
    });
  }

  #formOf(forms: Forms, { box, count }: Values<unknown>): string {
    const plural = typeof count === 'number' && this.#pluralOf(count);
    return (box && forms[box]) || (plural && forms[plural]) || forms.other;
  }

  #pluralOf(count: number): Intl.LDMLPluralRule {
    if (count === 0 && this.#zero) return this.#zero;
    return (this.#plurals ??= new Intl.PluralRules(this.locale)).select(count);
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
    const forms = (['servida', 'servido', 'armada', 'armado'] as const).map((key) => [key, this.say(key)]);
    return this.say(servida ? 'served' : 'built', { ...(Object.fromEntries(forms) as Values), box });
  }

  /** What a seat is called. Two who are both "Ana" get their seats' numbers, as on the card. */
  name(seats: readonly Seat[], seat: number): string {
    const name = this.plainName(seats, seat);
    const shownOf = (each: Seat) => each.name.slice(0, LONGEST_NAME).toLowerCase();
    const own = shownOf(seats[seat]);
    const hasNamesake = own && seats.some((other, index) => index !== seat && shownOf(other) === own);
    return hasNamesake ? this.say('levelNumbered', { name, number: seat + 1 }) : name;
  }

  /** A seat's name, or its default, made safe to put in a sentence. */
  plainName(seats: readonly Seat[], seat: number): string {
    const { name, level } = seats[seat];
    if (name) {
      const letters = lettersOf(name);
      const short = letters.slice(0, LONGEST_NAME).join('') + (letters.length > LONGEST_NAME ? '…' : '');
      return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
    }
    const isOnly = isOnlyOfItsKind(seats, seat);
    const key = level ? (isOnly ? 'computer' : 'computerNumbered') : isOnly ? 'you' : 'player';
    // A page's own name for its computers outranks the levels'.
    if (!level || this.#replaced.includes(key)) return this.say(key, { number: seat + 1 });
    const own = this.say(`${level}Name`);
    const hasNamesake =
      seats.filter((other) => other.name === own || (!other.name && other.level === level)).length > 1;
    return hasNamesake ? this.say('levelNumbered', { name: own, number: seat + 1 }) : own;
  }

  /** The seats, with a default that names a place, such as "Player 2", made the person's own name. */
  withShownNames(seats: readonly Seat[]): Seat[] {
    return seats.map((each, seat) =>
      each.name || each.level || isOnlyOfItsKind(seats, seat)
        ? each
        : { ...each, name: this.name(seats, seat) },
    );
  }

  about(key: AboutSeat, seats: readonly SeenSeat[], seat: number, values?: Values): string {
    // Among people on other devices, a name leaves no doubt who is reading.
    const isAmongOthers = seats.some(({ remote }) => remote);
    const isYou = isHere(seats[seat]) && isOnlyOfItsKind(seats, seat) && (isAmongOthers || !seats[seat].name);
    return this.say(isYou ? `${key}You` : key, { name: this.name(seats, seat), ...values });
  }
}

/** The one computer, or the one person at this device. */
const isOnlyOfItsKind = (seats: readonly SeenSeat[], seat: number): boolean =>
  !seats[seat].remote &&
  seats.filter(({ level, remote }) => !remote && !level === !seats[seat].level).length === 1;
