import type { Box } from '../rules/card.js';
import { check, checkObject, isObject } from '../rules/check.js';
import type { en } from './en.js';

/** The forms of one text, by plural category or by box. */
export type Forms = Partial<Record<Intl.LDMLPluralRule | Box, string>> & { other: string };

/** Every text of the widget, in one language. */
export type Strings = Record<keyof typeof en, string | Forms>;

export interface Language {
  strings: Strings;
  /** The form that zero takes, where speakers differ from `Intl.PluralRules`. */
  zero?: Intl.LDMLPluralRule;
}

const isText = (text: unknown): boolean => typeof text === 'string';

/** Checks a page's own texts, and copies them. */
export function readStrings(strings: unknown): Partial<Strings> {
  checkObject('strings', strings);
  const given = Object.entries(strings).filter(([, text]) => text !== undefined);
  for (const [key, text] of given) {
    const isForms = isObject(text) && 'other' in text && Object.values(text).every(isText);
    check(isText(text) || isForms, `strings.${key}`, text, 'text, or plural forms with "other"');
  }
  return Object.fromEntries(given);
}
