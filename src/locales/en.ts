import { coach } from './en/coach.js';
import { daily } from './en/daily.js';
import { pad } from './en/pad.js';
import { panels } from './en/panels.js';
import { room } from './en/room.js';
import { study } from './en/study.js';
import { table } from './en/table.js';

/**
 * Every text of the widget. `{name}` is filled in. An object holds forms: a text about a box takes the form named
 * after that box, one with a `{count}` its plural form, and any other takes `other`.
 */
export const en = { ...table, ...pad, ...panels, ...coach, ...study, ...daily, ...room };
