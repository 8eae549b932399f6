import { nodeResolve } from '@rollup/plugin-node-resolve';
import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { rollup } from 'rollup';
import { minify } from 'terser';
import { inProject, ROOT } from '../../scripts/lib/project.mjs';
import { gzipSize } from '../../scripts/lib/size.mjs';
import { scratchFolder } from '../support/node/files.js';
import { copyOfProject, installApp, outputOf } from '../support/node/package.js';
import { find, press, stateOf, useBrowser } from '../support/page/browser.js';
import { testInstalledGames } from '../support/page/installed.js';

const { name, version, devDependencies } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
const folder = scratchFolder();
const { visitText } = useBrowser(folder);

const BUNDLERS = {
  esbuild: (entry) =>
    buildSync({ entryPoints: [entry], bundle: true, minify: true, format: 'esm', write: false })
      .outputFiles[0].text,
  async Rollup(input) {
    const bundle = await rollup({
      input,
      plugins: [nodeResolve({ browser: true, exportConditions: ['production'] })],
    });
    const { output } = await bundle.generate({ format: 'es' });
    return (await minify(output[0].code, { module: true })).code;
  },
};

const ONLY_THE_DIE = {
  die: `import '${name}/die';`,
  elements: `import { GeneralaDie } from '${name}/elements'; customElements.define('generala-die', GeneralaDie);`,
};

const TAGS = ['die', 'scorecard', 'status', 'dice', 'button', 'result', 'log', 'game', 'scorepad'];

/** What each entry for one element registers, and a first use of that element. */
const ENTRIES = {
  die: {
    tags: ['die'],
    attributes: 'value="5"',
    isWorking: (page) => page.$('::-p-aria(Die showing 5)'),
  },
  scorecard: {
    tags: ['scorecard'],
    async isWorking(page) {
      await page.$eval(
        'generala-scorecard',
        (card) => void Object.assign(card, { dice: [4, 4, 4, 2, 2], roll: 1 }),
      );
      return page.$('::-p-aria(Write 35 in Full servida)');
    },
  },
  game: {
    tags: TAGS.filter((tag) => tag !== 'scorepad'),
    async isWorking(page) {
      await press(page, 'roll');
      return (await stateOf(page)).dice.length === 5;
    },
  },
  scorepad: {
    tags: ['scorecard', 'scorepad'],
    async isWorking(page) {
      for (const part of ['box-full', 'button-points']) await press(page, part);
      return (await stateOf(page, 'generala-scorepad')).cards[0].full === 30;
    },
  },
};

describe('installed from npm pack', () => {
  const app = join(folder, 'packed');
  const tarball = join(folder, `${name}-${version}.tgz`);

  before(() => {
    const source = copyOfProject(join(folder, 'source'));
    symlinkSync(inProject('node_modules'), join(source, 'node_modules'), 'junction');
    outputOf(source, 'npm', 'pack', '--pack-destination', folder);
    installApp(
      app,
      tarball,
      ...['react', 'react-dom', '@types/react', 'vue'].map((it) => `${it}@${devDependencies[it]}`),
    );
  });

  testInstalledGames(folder, 'packed', visitText);

  test("none of the server's packages comes with it", () => {
    const { dependencies } = JSON.parse(readFileSync(inProject('server/package.json'), 'utf8'));
    const isInstalled = (dependency) => existsSync(join(app, 'node_modules', dependency));
    assert.deepEqual(['lit', ...Object.keys(dependencies)].filter(isInstalled), ['lit']);
  });

  test('publint has nothing to say', () => {
    assert.match(outputOf(ROOT, 'npx', 'publint', tarball, '--strict'), /All good/);
  });

  test('arethetypeswrong has nothing to say', () => {
    const typed = [
      '--entrypoints',
      '.',
      './elements',
      './engine',
      './react',
      './die',
      './scorecard',
      './game',
      './scorepad',
    ];
    // The package has ES modules only, as Lit does.
    const esmOnly = ['--ignore-rules', 'cjs-resolves-to-esm'];
    assert.match(outputOf(ROOT, 'npx', 'attw', tarball, ...esmOnly, ...typed), /No problems/);
  });

  function typeErrors(...given) {
    const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023', ...given];
    return outputOf(app, process.execPath, inProject('node_modules/typescript/bin/tsc'), ...options);
  }

  test('its types know the tags, the events and the engine', () => {
    assert.equal(typeErrors('types.ts'), '');
  });

  test('a TSX app compiles against its React types', () => {
    assert.equal(typeErrors('--jsx', 'react-jsx', 'typed-app.tsx'), '');
  });

  test('a translation with only the first release’s texts is complete for the type Strings', () => {
    assert.equal(typeErrors('first-release-strings.ts'), '');
  });

  test('a TSX app compiles with the parts of an own layout', () => {
    assert.equal(typeErrors('--jsx', 'react-jsx', 'typed-layout.tsx'), '');
  });

  const resolve = (path) => createRequire(join(app, 'package.json')).resolve(path);

  test('it holds the placeholder', () => {
    assert.match(readFileSync(resolve(`${name}/dist/placeholder.css`), 'utf8'), /generala-game/);
  });

  test('it holds the script that the page for iframes loads', () => {
    assert.match(readFileSync(resolve(`${name}/dist/embed.js`), 'utf8'), /postMessage/);
  });

  test('it holds the page for iframes', async () => {
    assert.match(readFileSync(resolve(`${name}/dist/embed.html`), 'utf8'), /embed\.js/);
    const page = await visitText(`<iframe src="/packed/node_modules/${name}/dist/embed.html"></iframe>`);
    assert.equal((await stateOf(await (await page.$('iframe')).contentFrame())).round, 1);
  });

  test('it can be imported while React and Vue render on a server', () => {
    const tag = '<generala-game rules="family" hints="false"></generala-game>';
    assert.deepEqual(outputOf(app, process.execPath, 'server.js').trim().split('\n'), ['function', tag, tag]);
  });

  /** Bundles a module of the app, as its author would, and gives the bundle's file and its address. */
  async function bundled(bundler, title, source) {
    const [entry, file] = [`${title}.entry.js`, `${title}.js`].map((it) => join(app, it));
    writeFileSync(entry, source);
    writeFileSync(file, await BUNDLERS[bundler](entry));
    return { file, script: `<script type="module" src="/packed/${title}.js"></script>` };
  }

  for (const [entry, { tags, attributes = '', isWorking }] of Object.entries(ENTRIES)) {
    test(`${name}/${entry} registers its element and what that needs, and works in a page`, async () => {
      const { script } = await bundled('esbuild', `only-${entry}`, `import '${name}/${entry}';`);
      const page = await visitText(`${script}<generala-${entry} ${attributes}></generala-${entry}>`);
      const defined = await page.evaluate(
        (all) => all.filter((tag) => customElements.get(`generala-${tag}`)),
        TAGS,
      );
      assert.deepEqual(defined, tags);
      assert.ok(await isWorking(page));
    });
  }

  for (const bundler of Object.keys(BUNDLERS)) {
    for (const [from, source] of Object.entries(ONLY_THE_DIE)) {
      test(`the die from /${from}, by ${bundler}, is at most 20,000 bytes with gzip -9 and has three languages`, async () => {
        const { file, script } = await bundled(bundler, `${from}-by-${bundler}`, source);
        const bytes = gzipSize(file);
        assert.ok(bytes <= 20_000, `It is ${bytes} bytes.`);
        const dice = ['en', 'es', 'pt'].map(
          (lang) => `<generala-die lang="${lang}" value="5"></generala-die>`,
        );
        const page = await visitText(script + dice.join(''));
        assert.deepEqual(await page.$$eval('>>> button', (all) => all.map(({ ariaLabel }) => ariaLabel)), [
          'Die showing 5',
          'Dado con un 5',
          'Dado com 5',
        ]);
      });
    }
  }

  for (const framework of ['react', 'vue']) {
    test(`a turn is played inside ${framework}, with attributes, properties and events`, async () => {
      const entry = join(app, `${framework}.js`);
      buildSync({ entryPoints: [entry], bundle: true, outdir: join(app, 'out') });
      const page = await visitText(`<main></main><script src="/packed/out/${framework}.js"></script>`);
      await press(page, 'roll');
      assert.equal(await page.$('::-p-aria(Hint)'), null);
      await press(page, 'box-full');
      await page.waitForSelector('output::-p-text(40)');
      await find(page, '::-p-text(Tirá)');
      const { seats, cards, rules } = await stateOf(page);
      assert.deepEqual([seats[0].name, cards[0], rules.doble], ['Ana, la de arriba', { full: 40 }, false]);
    });
  }
});
