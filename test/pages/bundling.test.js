import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { rollup } from 'rollup';
import { lazyEntry } from '../../rollup.config.mjs';
import { scratchFolder } from './helpers.js';
import { madeUpProject } from './made-up.js';

const folder = scratchFolder();

/** Builds these sources as the lazy entry is built. */
async function build(sources) {
  const root = madeUpProject(folder, sources);
  const dir = join(root, 'lazy');
  const bundle = await rollup({ ...lazyEntry, input: join(root, 'src/lazy.ts') });
  const { output } = await bundle.write({ ...lazyEntry.output, dir });
  return {
    scripts: output.filter(({ type }) => type === 'chunk').map(({ fileName }) => fileName),
    load: (address) => import(`${pathToFileURL(dir)}/${address}`),
  };
}

const TWO_PIECES = {
  'lazy.ts': `import { state } from './state.js';
    export const { visitors } = state;
    export const loadOne = () => import('./one.js');
    export const loadTwo = () => import('./two.js');`,
  'state.ts': 'export const state = { visitors: [] as string[] };',
  'one.ts': `import { state } from './state.js'; state.visitors.push('one');`,
  'two.ts': `import { state } from './state.js'; state.visitors.push('two');`,
};

test('the entry has one core and its pieces beside it, named by their content', async () => {
  const { scripts } = await build(TWO_PIECES);
  const names = scripts.map((name) => name.replace(/-[\w-]{8}\.js$/, '-HASH.js')).sort();
  assert.deepEqual(names, ['core-HASH.js', 'generala.js', 'one-HASH.js', 'two-HASH.js']);
});

test('there is one copy of the core, though the entry or a piece is asked for with a query', async () => {
  const { scripts, load } = await build(TWO_PIECES);
  const { visitors, loadOne } = await load('generala.js?ver=3');
  await loadOne();
  await load(`${scripts.find((name) => name.startsWith('two'))}?retry=1`);
  assert.deepEqual(visitors, ['one', 'two']);
});

test('the build refuses code that only pieces share', async () => {
  const sharing = `import { shared } from './shared.js'; export const own = [shared];`;
  const sources = { 'one.ts': sharing, 'two.ts': sharing, 'shared.ts': 'export const shared = {};' };
  await assert.rejects(
    build({ ...TWO_PIECES, ...sources }),
    /piece one imports .*shared\.ts, which the core/,
  );
});

test('the build refuses a piece that imports another', async () => {
  const sources = { 'one.ts': `import './two.js'; export const one = 1;` };
  await assert.rejects(build({ ...TWO_PIECES, ...sources }), /piece one imports .*two\.ts, which the core/);
});

test('the build refuses a piece that imports the entry', async () => {
  const sources = { 'lazy.ts': `export { state } from './state.js'; void import('./one.js');` };
  await assert.rejects(build({ ...TWO_PIECES, ...sources }), /piece one .* would load the entry again/);
});

/** The text that a tag is given for this template, once built. */
async function builtText(tag, template) {
  const { load } = await build({
    'lazy.ts': `const ${tag} = (strings: TemplateStringsArray) => strings.join('$');
      export const text = ${tag}\`${template}\`;`,
  });
  return (await load('generala.js')).text;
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
