import { mo, po } from 'gettext-parser';
import { readdirSync, readFileSync } from 'node:fs';
import * as english from '../../dist/locales/en.js';
import { inProject } from '../lib/project.mjs';
import { textsOf } from './wording.mjs';

const FOLDER = inProject('wordpress/languages');

/** The languages that the plugin has a `.po` file for, each with the widget's texts in it. */
const LANGUAGES = await Promise.all(
  readdirSync(FOLDER).map(async (file) => {
    const language = file.replace('.po', '');
    return [language, textsOf(await import(`../../dist/locales/${language}.js`))];
  }),
);

const labelsIn = (part) =>
  Object.entries(part ?? {}).flatMap(([key, value]) => {
    if (typeof value === 'object') return labelsIn(value);
    return key === 'label' || key === 'help' ? [value] : [];
  });

/** Every text of the plugin, by its gettext context. WordPress chooses the contexts of `block.json`. */
function pluginTexts({ php, schema, block }) {
  const inPhp = [...php.matchAll(/__\('([^']+)', 'generala'\)|\* Description: (.+)/g)];
  return {
    '': [...inPhp.map(([, called, header]) => called ?? header), ...labelsIn(schema)],
    'block description': [block.description],
    'block keyword': block.keywords,
  };
}

function catalogue(texts, translate) {
  const entries = (msgctxt, list) =>
    list.map((msgid) => [msgid, { msgctxt, msgid, msgstr: [translate(msgid, msgctxt)] }]);
  return {
    charset: 'utf-8',
    headers: { 'Content-Type': 'text/plain; charset=utf-8', 'X-Domain': 'generala' },
    translations: Object.fromEntries(
      Object.entries(texts).map(([context, list]) => [context, Object.fromEntries(entries(context, list))]),
    ),
  };
}

/** A text comes from the language's `.po` file, or else from the widget, if that says the same in English. */
function translator(language, widget) {
  const { translations } = po.parse(readFileSync(`${FOLDER}/${language}.po`));
  const keys = new Map(Object.entries(textsOf(english)).map(([key, text]) => [text, key]));
  return (text, context) => translations[context]?.[text]?.msgstr[0] ?? widget[keys.get(text)] ?? '';
}

/** The template for translators and each compiled language, by path in the plugin. */
export function translationFiles(sources) {
  const texts = pluginTexts(sources);
  return Object.fromEntries([
    ['languages/generala.pot', po.compile(catalogue(texts, () => ''))],
    ...LANGUAGES.map(([language, widget]) => [
      `languages/generala-${language}.mo`,
      mo.compile(catalogue(texts, translator(language, widget))),
    ]),
  ]);
}
