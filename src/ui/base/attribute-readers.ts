import { check, complaint, isDay, isList, isObject, isWhole, within } from '../../core/check.js';
import { checkLength, readSeats, type Seat } from '../../core/game/table.js';
import type { Card } from '../../core/rules/card.js';
import { checkDice, type Face } from '../../core/rules/dice.js';
import { LEVELS } from '../../core/rules/level.js';
import { checkCard, MAX_SEATS } from '../../core/rules/position.js';
import { PRESETS, resolveRules, STANDARD, type Rules } from '../../core/rules/rules.js';
import type { RuleSpec } from '../../core/rules/specs.js';

/** Reads an attribute's text or a property's value. Returns undefined for "not set", and throws at nonsense. */
export type Reader<T> = (value: unknown, attribute: string) => T | undefined;

/** A keyword or number as it was meant: no case, accents, quotes or outer spaces, and `-` between words. */
export function keyword(value: unknown): string | null {
  if (!['string', 'number', 'boolean'].includes(typeof value)) return null;
  const spelled = String(value);
  // Most are plain already, and the Unicode classes below are slow to compile.
  if (/^[a-z\d]*$/.test(spelled)) return spelled;
  return spelled
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}\p{Pi}\p{Pf}"'„′]/gu, '')
    .trim()
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, '-');
}

export const oneOf =
  <T extends string>(choices: readonly T[]): Reader<T> =>
  (value, attribute) => {
    const word = keyword(value);
    const choice = choices.find((candidate) => candidate === word);
    check(choice ?? word === '', attribute, value, `one of ${choices.join(', ')}`);
    return choice;
  };

export const wholeNumber =
  (min: number, max: number): Reader<number> =>
  (value, attribute) => {
    const word = keyword(value);
    if (word === '') return undefined;
    const number = /^[+-]?\d+(\.0*)?$/.test(word ?? '') ? Number(word) : NaN;
    check(isWhole(number, min, max), attribute, value, `a whole number from ${min} to ${max}`);
    return number;
  };

export const onOff: Reader<boolean> = (value, attribute) => {
  const word = keyword(value);
  const isOn = ['', 'true', 'on', 'yes', '1', attribute, attribute.replaceAll('-', '')].includes(word!);
  const isOff = ['false', 'off', 'no', '0'].includes(word!);
  check(isOn || isOff, attribute, value, 'empty, true, on, yes or 1, or else false, off, no or 0');
  return isOn;
};

export const text: Reader<string> = (value, attribute) => {
  check(typeof value === 'string' || typeof value === 'number', attribute, value, 'text');
  return String(value).trim() || undefined;
};

export const timeZone: Reader<string> = (value, attribute) => {
  const zone = text(value, attribute)
    ?.replace(/[\p{Pi}\p{Pf}"']/gu, '')
    .trim()
    .replace(/\s+/g, '_');
  try {
    if (zone) new Intl.DateTimeFormat('en', { timeZone: zone });
    return zone;
  } catch {
    throw new Error(complaint(attribute, value, 'a zone such as America/Argentina/Buenos_Aires'));
  }
};

/** An address, which may be relative to the page, with no slash at its end. */
export const serverAddress: Reader<string> = (value, attribute) => {
  const given = text(value, attribute)?.replace(/[\p{Pi}\p{Pf}"]/gu, '');
  if (!given) return undefined;
  const accepted = 'an address such as https://rooms.example.com, or a path such as /generala-server';
  check(/^(https?:\/\/|\.*\/)[^?#@]*$/i.test(given), attribute, value, accepted);
  const address = within(attribute, () => new URL(given, document.baseURI));
  return address.href.replace(/\/+$/, '');
};

/** A web page's address, which may be relative to this one. */
export const pageAddress: Reader<string> = (value, attribute) => {
  const given = text(value, attribute);
  if (!given) return undefined;
  check(/^(https?:\/\/|\.*\/)/i.test(given), attribute, value, 'an address that starts with https:// or /');
  return within(attribute, () => new URL(given, document.baseURI).href);
};

export const calendarDay: Reader<string> = (value, attribute) => {
  const day = keyword(value);
  check(day === '' || (day && isDay(day)), attribute, value, 'a date such as 2026-12-25');
  return day || undefined;
};

export const seedText: Reader<string> = (value, attribute) => {
  const seed = text(value, attribute);
  checkLength('seed', seed ?? null);
  return seed;
};

/** `Ana, Beto, Tito:expert`, or a list of seats. */
export const seatList: Reader<Seat[]> = (value, attribute) => {
  const seats = shownSeats(value, attribute);
  within(attribute, () => seats?.forEach(({ name }) => checkLength('name', name)));
  return seats;
};

const seatsInText: Reader<Seat[]> = (value, attribute) => {
  const accepted = `1 to ${MAX_SEATS} names between commas, a computer's ending in :${LEVELS.join(' or :')}`;
  check(typeof value === 'string', attribute, value, accepted);
  // Quotes that an editor curled become part of the value.
  const entries = value
    .replace(/^[“”„″]([^“”„″]*)[“”″]$/, '$1')
    .split(/[,;]/)
    .filter((entry) => entry.trim());
  check(entries.length <= MAX_SEATS, attribute, value, accepted);
  const seats = entries.map((entry) => {
    const [name, levelText, ...rest] = entry.split(':');
    const level = LEVELS.find((candidate) => candidate === keyword(levelText)) ?? null;
    check(!rest.length && (level ?? !keyword(levelText)), attribute, value, accepted);
    return { name: name.trim(), level };
  });
  return seats.length ? seats : undefined;
};

export function ruleValue(spec: RuleSpec): Reader<unknown> {
  if (spec.type === 'switch') return onOff;
  return spec.type === 'choice' ? oneOf(spec.choices) : wholeNumber(spec.min, spec.max);
}

/** Seats as a game's state has them. A loaded game may have names longer than a page may set. */
export const shownSeats: Reader<Seat[]> = (value, attribute) =>
  isList(value) ? within(attribute, () => readSeats(value)) : seatsInText(value, attribute);

export const rulesOrPreset: Reader<Rules> = (value, attribute) =>
  resolveRules(isObject(value) ? value : { preset: oneOf(PRESETS)(value, attribute) });

export const cardList: Reader<Card[]> = (value, attribute) => {
  check(isList(value) && value.length <= MAX_SEATS, attribute, value, `a list of up to ${MAX_SEATS} cards`);
  return Array.from(value, (card) => {
    within(attribute, () => checkCard(card, { ...STANDARD, chance: true }));
    return card as Card;
  });
};

export const faceList: Reader<Face[]> = (value) => {
  if (isList(value) && !value.length) return undefined;
  checkDice(value);
  return [...value];
};

/** A complaint would print the token. */
export const textOrFunction: Reader<unknown> = (value, attribute) => {
  if (typeof value === 'string') return value.trim() || undefined;
  if (typeof value === 'function') return value;
  throw new Error(`${attribute} must be text, or a function that promises it`);
};

export const callback: Reader<unknown> = (value, attribute) => {
  check(typeof value === 'function', attribute, value, 'a function');
  return value;
};
