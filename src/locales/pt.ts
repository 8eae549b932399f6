import type { Language, Strings } from '../ui/texts/strings.js';
import { coach } from './pt/coach.js';
import { daily } from './pt/daily.js';
import { pad } from './pt/pad.js';
import { panels } from './pt/panels.js';
import { room } from './pt/room.js';
import { study } from './pt/study.js';
import { table } from './pt/table.js';

/** Brazilian Portuguese. Model-written. */
export const pt: Strings = { ...table, ...pad, ...panels, ...coach, ...study, ...daily, ...room };

/** `Intl` files zero under "one", but Brazilians say "0 pontos". */
export const language: Language = { strings: pt, zero: 'other' };
