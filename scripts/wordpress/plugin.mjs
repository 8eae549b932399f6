import { buildSync } from 'esbuild';
import { zipSync } from 'fflate';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { inProject } from '../lib/project.mjs';
import { blockAttributes, buildSchema } from './schema.mjs';
import { translationFiles } from './translations.mjs';

const read = (...path) => readFileSync(inProject(...path), 'utf8');

/** The files of a folder whose names end so, by their path under `target`. */
const copies = (folder, ending, target = '') =>
  Object.fromEntries(
    readdirSync(inProject(folder), { recursive: true })
      .filter((file) => file.endsWith(ending))
      .map((file) => [target + file.replaceAll('\\', '/'), read(folder, file)]),
  );

const bundle = (entry, options) =>
  buildSync({
    entryPoints: [inProject('wordpress', entry)],
    bundle: true,
    write: false,
    target: 'es2022',
    ...options,
  }).outputFiles[0].text;

/** What the plugin's folder holds, by path. The widget must be built. */
function pluginFiles() {
  const { version } = JSON.parse(read('package.json'));
  const schema = buildSchema(JSON.parse(read('dist/custom-elements.json')));
  const block = { ...JSON.parse(read('wordpress/block.json')), attributes: blockAttributes(schema) };
  const php = copies('wordpress', '.php');
  const widget = Object.entries(copies('dist/lazy', '.js', 'widget/'));
  const assets = {
    // The maps are left out, as they are four times the size.
    ...Object.fromEntries(
      widget.map(([path, code]) => [path, code.replace(/^\/\/# sourceMappingURL=.*/m, '')]),
    ),
    // Our package.json says that sources have no side effects, which is all that these two have.
    'widget/sign-in.js': bundle('front/index.ts', { format: 'esm', minify: true, ignoreAnnotations: true }),
    'style.css': read('dist/placeholder.css'),
    'editor.js': bundle('editor/index.tsx'),
  };
  const build = createHash('sha256').update(JSON.stringify(assets)).digest('hex').slice(0, 10);
  return {
    ...php,
    ...assets,
    ...translationFiles({ php: Object.values(php).join('\n'), schema, block }),
    'generala.php': php['generala.php'].replace('{version}', version),
    'readme.txt': read('wordpress/readme.txt').replace('{version}', version),
    'block.json': JSON.stringify(block, null, 2),
    'schema.json': JSON.stringify({ ...schema, build }, null, 2),
    LICENSE: read('LICENSE'),
  };
}

/** The bytes of the zip file that WordPress installs. */
export const pluginZip = () =>
  zipSync(
    Object.fromEntries(
      Object.entries(pluginFiles()).map(([path, content]) => [`generala/${path}`, Buffer.from(content)]),
    ),
  );
