import { buildSync } from 'esbuild';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { LEVELS } from '../../dist/core/rules/level.js';
import { MAX_SEATS } from '../../dist/core/rules/position.js';
import { PRESETS } from '../../dist/core/rules/rules.js';
import { RULE_FIELDS } from '../../dist/core/rules/specs.js';
import { inProject } from './project.mjs';
import { gzipSize } from './size.mjs';

const { basename, dirname, join, relative } = posix;

const SECTIONS = [
  { path: 'index.html', en: 'Generala', es: 'Generala' },
  { path: 'builder/index.html', en: 'Builder', es: 'Armador' },
  { path: 'examples/index.html', en: 'Examples', es: 'Ejemplos' },
  { path: 'rules/index.html', esPath: 'rules/es.html', en: 'Rules', es: 'Reglas' },
];

const BUILT = [
  'generala.js',
  'generala.js.map',
  'lazy',
  'embed.html',
  'embed.js',
  'embed.js.map',
  'placeholder.css',
];

const read = (path) => readFileSync(inProject('demo', path), 'utf8');
const asText = (source) => source.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

const inWords = (count) => NUMBERS[count] ?? String(count);

/** Rounded up, so that it never promises too much. */
const weightOf = (file) => `${Math.ceil(gzipSize(inProject('dist', file)) / 1000)} kB`;

const namesIn = (folder, ending) =>
  readdirSync(inProject(folder))
    .filter((file) => file.endsWith(ending))
    .map((file) => basename(file, ending));

/** What the site says about the widget that a change to the widget could make false. */
function measureFigures() {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const languages = namesIn('dist/locales', '.js').map((tag) => names.of(tag));
  return {
    size: weightOf('generala.js'),
    lazySize: weightOf('lazy/generala.js'),
    autoSize: weightOf('lazy/auto.js'),
    presets: inWords(PRESETS.length),
    rules: inWords(RULE_FIELDS.length),
    levels: inWords(LEVELS.length),
    seats: inWords(MAX_SEATS),
    themes: inWords(namesIn('themes', '.css').length),
    languages: new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(languages),
  };
}

/** Puts a figure in place of each `{{name}}`. `{{Name}}` starts a sentence. */
export const fillIn = (text, figures) =>
  text.replace(/\{\{(\w)(\w*)\}\}/g, (mark, first, rest) => {
    const figure = figures[first.toLowerCase() + rest];
    if (!figure) throw new Error(`The demo asks for ${mark}, which is none of its figures.`);
    return first === first.toLowerCase() ? figure : figure[0].toUpperCase() + figure.slice(1);
  });

/** Every page of the demo, by its path there. */
export const demoPages = () =>
  readdirSync(inProject('demo'), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.html'))
    .sort();

/** A page's files of one kind that are in the demo, which the widget's are not. */
const filesOf = (page, pattern) =>
  [...read(page).matchAll(pattern)]
    .map(([, src]) => join(dirname(page), src))
    .filter((path) => existsSync(inProject('demo', path)));

const modulesOf = (page) => filesOf(page, /<script type="module" src="([^"]+)"/g);

/** An example's scripts are classic and served as written: a page opened as a file can load no module. */
const classicScriptsOf = (page) => filesOf(page, /<script (?:defer )?src="([^"/]+)"/g);

const stylesheetsOf = (page) => filesOf(page, /<link rel="stylesheet" href="([^"/]+)"/g);

function navigation(page, lang) {
  const links = SECTIONS.map((section) => {
    const path = (lang === 'es' && section.esPath) || section.path;
    const current = dirname(path) === dirname(page) ? ` aria-current="${path === page ? 'page' : true}"` : '';
    return `<a href="${relative(dirname(page), path)}"${current}>${section[lang]}</a>`;
  });
  return `<header class="site"><nav>${links.join('')}</nav></header>`;
}

function listing(page) {
  const files = [page, ...classicScriptsOf(page), ...stylesheetsOf(page)].map((path) => {
    const code = asText(read(path)).replace(/(?<=["'])\.\.\//g, '<span class="root">../</span>');
    return `<h3>${basename(path)}</h3><pre><code>${code}</code></pre>`;
  });
  return `<section class="source" aria-label="Source"><h2>Source</h2>${files.join('')}</section>
    <script src="../shared/source.js"></script>`;
}

/** Adds what every page shares, so an example's own source holds nothing but its lesson. */
function dress(page) {
  const source = read(page);
  const toRoot = (path) => relative(dirname(page), path);
  const isExample = dirname(page) === 'examples' && basename(page) !== 'index.html';
  const head = `${isExample ? '' : '<meta name="viewport" content="width=device-width" />'}
    <link rel="icon" href="${toRoot('icon.svg')}" />
    <link rel="stylesheet" href="${toRoot('site.css')}" />`;
  return source
    .replace('</title>', (tag) => tag + head)
    .replace('<body>', (tag) => tag + navigation(page, source.match(/<html lang="(\w+)"/)[1]))
    .replace('</body>', (tag) => (isExample ? listing(page) : '') + tag);
}

/** Writes the demo to a folder that any static host can serve, at any path. The widget must be built. */
export function buildSite(folder = inProject('site')) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(inProject('demo'), folder, { recursive: true, filter: (path) => !path.endsWith('.js') });
  for (const built of BUILT) {
    cpSync(inProject('dist', built), join(folder, built), { recursive: true });
  }
  cpSync(inProject('themes'), join(folder, 'themes'), { recursive: true });
  const figures = measureFigures();
  for (const page of demoPages()) writeFileSync(join(folder, page), fillIn(dress(page), figures));
  for (const path of ['shared/source.js', ...demoPages().flatMap(classicScriptsOf)]) {
    cpSync(inProject('demo', path), join(folder, path));
  }
  const bundle = (paths, format) =>
    buildSync({
      entryPoints: paths.map((path) => inProject('demo', path)),
      outbase: inProject('demo'),
      outdir: folder,
      bundle: true,
      minify: true,
      format,
    });
  bundle([...new Set(demoPages().flatMap(modulesOf))], 'esm');
  // Packages that the examples use, as classic scripts.
  bundle(
    readdirSync(inProject('demo/globals')).map((file) => join('globals', file)),
    'iife',
  );
  return folder;
}
