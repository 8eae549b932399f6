import { check, checkObject, isObject } from '../../core/check.js';
import type { Box } from '../../core/rules/card.js';
import type { dieEnglish } from './die.js';
import type { fieldsEnglish } from './fields.js';
import type { FirstReleaseKey } from './first-release.js';
import type { puzzleEnglish } from './puzzle.js';
import type { ruleNamesEnglish } from './rule-names.js';
import type { standingEnglish } from './standing.js';
import type { tableEnglish } from './table.js';

/** The forms of one text, by plural category or by box. */
export type Forms = Partial<Record<Intl.LDMLPluralRule | Box, string>> & { other: string };

type Text = string | Forms;

/**
 * The English texts, by group. Each feature adds its own group, in its `index.ts`.
 *
 * @public
 */
export interface TextGroups {
  die: typeof dieEnglish;
  table: typeof tableEnglish;
  fields: typeof fieldsEnglish;
  ruleNames: typeof ruleNamesEnglish;
  puzzle: typeof puzzleEnglish;
  standing: typeof standingEnglish;
}

export type TextKey = { [Group in keyof TextGroups]: keyof TextGroups[Group] }[keyof TextGroups];

/** Every text of a group, in another language. */
export type Translation<Group extends keyof TextGroups> = Record<keyof TextGroups[Group], Text>;

/** Texts that are no longer shown. A page may still set them. */
type RetiredKey = 'hintForPoints' | 'givenAwayHere' | 'puzzleDobleOpen' | 'puzzleDobleShut' | 'puzzleNote';

/** Every text of the widget, in one language. */
export type Strings = Record<FirstReleaseKey, Text> &
  Partial<Record<Exclude<TextKey, FirstReleaseKey> | RetiredKey, Text>>;

/** What a file in `locales` exports: its groups, and the form that zero takes if speakers differ from `Intl`. */
export type Locale = { [Group in keyof TextGroups]?: Translation<Group> } & { zero?: Intl.LDMLPluralRule };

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
