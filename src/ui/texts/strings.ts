import { check, checkObject, isObject } from '../../core/check.js';
import type { en } from '../../locales/en.js';
import type { Translation } from './forms.js';

/** Every text of the widget, in one language. */
export type Strings = Translation<typeof en>;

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
