import { check, checkObject, isObject } from '../rules/check.js';
import type { en } from './en.js';

export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Every text of the widget, in one language. */
export type Strings = {
  [Key in keyof typeof en]: (typeof en)[Key] extends string ? string : Plural | string;
};

const isText = (text: unknown): boolean => typeof text === 'string';

/** Checks a page's own texts, and copies them. */
export function readStrings(strings: unknown): Partial<Strings> {
  checkObject('strings', strings);
  const given = Object.entries(strings).filter(([, text]) => text !== undefined);
  for (const [key, text] of given) {
    const isPlural = isObject(text) && 'other' in text && Object.values(text).every(isText);
    check(isText(text) || isPlural, `strings.${key}`, text, 'text, or plural forms with "other"');
  }
  return Object.fromEntries(given);
}
