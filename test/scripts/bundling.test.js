import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { rollup } from 'rollup';
import { lazyEntry } from '../../rollup.config.mjs';
import { scratchFolder, scratchProject } from '../support/node/files.js';

const folder = scratchFolder();

/** Builds these sources as the lazy entry is built. */
async function build(sources) {
  const root = scratchProject(folder, sources);
  const dir = join(root, 'lazy');
  const bundle = await rollup({ ...lazyEntry, input: join(root, 'src/lazy.ts') });
  const { output } = await bundle.write({ ...lazyEntry.output, dir });
  return {
    scripts: output.filter(({ type }) => type === 'chunk').map(({ fileName }) => fileName),
    load: (address) => import(`${pathToFileURL(dir)}/${address}`),
  };
}

const TWO_CHUNKS = {
  'lazy.ts': `import { state } from './state.js';
    Object.assign(globalThis, { visitors: state.visitors, loadOne: () => import('./one.js'), loadTwo: () => import('./two.js') });`,
  'state.ts': 'export const state = { visitors: [] as string[] };',
  'one.ts': `import { state } from './state.js'; state.visitors.push('one'); export const number = 1;`,
  'two.ts': `import { state } from './state.js'; state.visitors.push('two');`,
};

test('the entry holds the core, and has its chunks beside it, named by their content', async () => {
  const { scripts } = await build(TWO_CHUNKS);
  const names = scripts.map((name) => name.replace(/-[\w-]{6}\.js$/, '-HASH.js')).sort();
  assert.deepEqual(names, ['generala.js', 'one-HASH.js', 'two-HASH.js']);
});

test('there is one copy of the core, though the entry is asked for with a query', async () => {
  const { load } = await build(TWO_CHUNKS);
  await load('generala.js?ver=3');
  const { visitors, loadOne, loadTwo } = globalThis;
  assert.equal((await loadOne()).number, 1);
  await loadTwo();
  await loadOne();
  assert.deepEqual(visitors, ['one', 'two']);
});

test('code that only chunks share is not in the entry, and runs once', async () => {
  const sharing = `export { shared } from './shared.js';`;
  const shared = `import { state } from './state.js'; export const shared = { count: state.visitors.push('shared') };`;
  const { load } = await build({ ...TWO_CHUNKS, 'one.ts': sharing, 'two.ts': sharing, 'shared.ts': shared });
  await load('generala.js');
  const { visitors, loadOne, loadTwo } = globalThis;
  assert.deepEqual(visitors, []);
  const [one, two] = await Promise.all([loadOne(), loadTwo()]);
  assert.equal(one.shared, two.shared);
  assert.deepEqual(visitors, ['shared']);
});

/** The text that a tag is given for this template, once built. */
async function builtText(tag, template) {
  const { load } = await build({
    'lazy.ts': `const ${tag} = (strings: TemplateStringsArray) => strings.join('$');
      globalThis.text = ${tag}\`${template}\`;`,
  });
  await load('generala.js');
  return globalThis.text;
}

test('a style sheet loses its white space and comments, and nothing else', async () => {
  const text = await builtText(
    'css',
    `/* A comment */
    @container table (width > 30em) {
      p { color: red; color: oklch(from var(--_ink) calc(l + 0.1) c h); content: '×  2'; }
    }
    @supports (color: rgb(from light-dark(red, blue) r g b)) {
      p :is(a) { height: 100vh; height: 100dvh; }
    }`,
  );
  assert.equal(
    text,
    '@container table (width > 30em){p{color:red;color:oklch(from var(--_ink) calc(l + 0.1) c h);content:"×  2"}}' +
      '@supports (color: rgb(from light-dark(red,blue) r g b)){p :is(a){height:100vh;height:100dvh}}',
  );
});

test('markup keeps its spaces between words, its empty attributes and its closing slashes', async () => {
  const text = await builtText(
    'html',
    `<b lang="">a</b>
    <i style="top: \${1}px">b</i><svg><path d="M0 0" /><path /></svg>`,
  );
  assert.equal(text, '<b lang="">a</b> <i style="top: $px">b</i><svg><path d="M0 0"/><path/></svg>');
});
