import { buildSync } from 'esbuild';
import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getManifest } from 'workbox-build';
import { inProject } from '../lib/project.mjs';
import { drawIcons } from './icons.mjs';

const read = (path) => readFileSync(inProject(path), 'utf8');

const bundle = (entry, define) =>
  buildSync({
    entryPoints: [inProject('app', entry)],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    define,
  }).outputFiles[0].text;

/** What the service worker keeps. A browser fetches the large icons itself, when it installs the app. */
async function filesToKeep(folder) {
  const { manifestEntries } = await getManifest({
    globDirectory: folder,
    globPatterns: ['*'],
    globIgnores: ['settings.json', 'sw.js', 'icon-{512,maskable,apple}.png'],
    dontCacheBustURLsMatching: /-[\da-f]{8}\./,
  });
  const integrityOf = (file) => `sha256-${hash('sha256', readFileSync(join(folder, file)), 'base64')}`;
  return manifestEntries.map((entry) => ({ ...entry, integrity: integrityOf(entry.url) }));
}

/** Writes the app, around the widget's single file. */
export async function buildApp(folder, widget = read('dist/generala.js')) {
  mkdirSync(folder, { recursive: true });
  const write = (name, content) => writeFileSync(join(folder, name), content);
  const code = {
    'generala.js': widget.replace(/^\/\/# sourceMappingURL=.*/m, ''),
    'app.js': bundle('page/main.ts'),
    'app.css': read('app/app.css'),
  };
  let page = read('app/index.html');
  // With a hash in each name, no cache can give a page the code of another version.
  for (const [name, content] of Object.entries(code)) {
    const hashed = name.replace('.', `-${hash('sha256', content).slice(0, 8)}.`);
    page = page.replace(`"${name}"`, `"${hashed}"`);
    write(hashed, content);
  }
  write('index.html', page);
  for (const name of ['manifest.webmanifest', 'settings.json']) write(name, read(`app/${name}`));
  for (const [name, png] of Object.entries(drawIcons())) write(name, png);
  write('sw.js', bundle('worker/main.ts', { FILES: JSON.stringify(await filesToKeep(folder)) }));
}
