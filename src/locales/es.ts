import type { Language, Strings } from '../ui/texts/strings.js';
import { coach } from './es/coach.js';
import { daily } from './es/daily.js';
import { pad } from './es/pad.js';
import { panels } from './es/panels.js';
import { room } from './es/room.js';
import { study } from './es/study.js';
import { table } from './es/table.js';

/** River Plate Spanish, with *vos*. Model-written. */
export const es: Strings = { ...table, ...pad, ...panels, ...coach, ...study, ...daily, ...room };

export const language: Language = { strings: es };
