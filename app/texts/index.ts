import { en, type Texts } from './en.js';
import { es } from './es.js';
import { pt } from './pt.js';

const TEXTS: Record<string, Texts> = { en, es, pt };

const baseOf = (tag: string): string => tag.toLowerCase().split('-')[0];

/** The first of the phone's languages that the app speaks, with its region. */
export const language = navigator.languages.find((tag) => baseOf(tag) in TEXTS) ?? 'en';

export const texts = TEXTS[baseOf(language)];
