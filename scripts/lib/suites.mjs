import { readdirSync, statSync } from 'node:fs';
import { ENGINES } from './browsers.mjs';
import { inProject } from './project.mjs';

const SUFFIX = /\.(browser|page|package|old-firefox|postgres|nginx|prometheus|wordpress)\.test\.js$/;

/** A test file's suffix says what it needs. With none it needs only Node, and in `test/server` a database. */
const kindOf = (file) => SUFFIX.exec(file)?.[1] ?? (file.startsWith('test/server/') ? 'server' : 'node');

const ofKind = (kind) => (file) => kindOf(file) === kind;

/** The server's tests cover the database, so one file of games in a browser is enough on top of them. */
const isForPostgres = (file) =>
  (['server', 'postgres'].includes(kindOf(file)) && !/[/.]sqlite\.test\.js$/.test(file)) ||
  file === 'test/features/rooms/playing.slow.page.test.js';

/** Each suite's files, and what it needs installed. Those with the longest runs come first, and so start first. */
export const SUITES = {
  package: { has: ofKind('package'), engine: 'chromium', program: 'systemd' },
  ...Object.fromEntries(
    ENGINES.map((engine) => [
      engine,
      { has: ofKind('browser'), engine, database: 'sqlite', isInBrowser: true },
    ]),
  ),
  // The old builds use the system libraries that the current Firefox brings.
  'old-firefox': { has: ofKind('old-firefox'), engine: 'firefox' },
  wordpress: { has: ofKind('wordpress'), engine: 'chromium', database: 'sqlite', program: 'wordpress' },
  pages: { has: ofKind('page'), engine: 'chromium', database: 'sqlite' },
  postgres: { has: isForPostgres, engine: 'chromium', database: 'postgres', program: 'postgres' },
  nginx: { has: ofKind('nginx'), engine: 'chromium', database: 'sqlite', program: 'nginx' },
  prometheus: { has: ofKind('prometheus'), database: 'sqlite', program: 'promtool' },
  server: { has: ofKind('server'), database: 'sqlite' },
  node: { has: ofKind('node') },
};

const USUAL_SUITES = ['chromium', 'pages', 'server', 'node'];

const isTest = (file) => file.endsWith('.test.js');

export const isSlow = (file) => file.includes('.slow.');

export const filesInTestFolder = () =>
  readdirSync(inProject('test'), { recursive: true })
    .map((file) => `test/${file.replaceAll('\\', '/')}`)
    .filter((file) => !file.includes('/.') && statSync(inProject(file)).isFile())
    .sort();

/**
 * The files to run, by suite, for the words after `npm test --`: suites or `all`, and paths in `test/`. With no
 * words they are the usual suites without their slow files. Throws if any of `files` would never be run.
 */
export function chooseTests(words, files) {
  const stray = files.find((file) => !isTest(file) && !/^test\/(support|fixtures)\//.test(file));
  if (stray) throw new Error(`No suite runs ${stray}. Name it *.test.js, or move it to test/support.`);

  const paths = words.filter((word) => word.startsWith('test/'));
  const named = words.filter((word) => !paths.includes(word));
  const known = ['all', ...Object.keys(SUITES)];
  const unknown = named.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}.`);

  const isWanted = (file) =>
    paths.length ? paths.some((path) => file.startsWith(path)) : words.length || !isSlow(file);
  const wanted = files.filter(isTest).filter(isWanted);
  const suites = named.length ? named : USUAL_SUITES;
  const chosen = Object.entries(SUITES)
    .filter(([name]) => suites.includes(name) || suites.includes('all'))
    .map(([name, { has }]) => [name, wanted.filter(has)])
    .filter(([, own]) => own.length);
  if (!chosen.length) throw new Error(`There is no such test in ${suites.join(', ')}. Name its suite too.`);
  return Object.fromEntries(chosen);
}
