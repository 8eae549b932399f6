import type { Box } from '../../core/rules/card.js';

/** The forms of one text, by plural category or by box. */
export type Forms = Partial<Record<Intl.LDMLPluralRule | Box, string>> & { other: string };

/** Every text of an English table, in another language. */
export type Translation<English> = Record<keyof English, string | Forms>;
