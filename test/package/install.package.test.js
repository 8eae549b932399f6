import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inProject, ROOT } from '../../scripts/lib/project.mjs';
import { scratchFolder } from '../support/node/files.js';
import { copyOfProject, installApp, outputOf } from '../support/node/package.js';
import { playTurns, press, scriptDice, stateOf, useBrowser } from '../support/page/browser.js';

const { name, version, devDependencies } = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));
const folder = scratchFolder();
const { visitText } = useBrowser(folder);

function playsGames(app) {
  test('the engine plays a game in Node', () => {
    const { phase, cards } = JSON.parse(outputOf(join(folder, app), process.execPath, 'engine.js'));
    assert.equal(phase, 'finished');
    assert.equal(Object.keys(cards[1]).length, 11);
  });

  test('the single file plays a game in a page, as a module too', async () => {
    const page = await visitText(
      `<script type="module" src="/${app}/node_modules/${name}/dist/generala.js"></script>
      <link rel="stylesheet" href="/${app}/node_modules/${name}/themes/neon.css" />
      <generala-game pace="instant" opponent="champion"></generala-game>`,
    );
    await page.$eval('generala-game', scriptDice);
    assert.equal((await page.$eval('generala-game', playTurns)).phase, 'finished');
  });
}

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

  playsGames('packed');

  test("none of the server's packages comes with it", () => {
    const { dependencies } = JSON.parse(readFileSync(inProject('server/package.json'), 'utf8'));
    const isInstalled = (dependency) => existsSync(join(app, 'node_modules', dependency));
    assert.deepEqual(['lit', ...Object.keys(dependencies)].filter(isInstalled), ['lit']);
  });

  test('publint has nothing to say', () => {
    assert.match(outputOf(ROOT, 'npx', 'publint', tarball, '--strict'), /All good/);
  });

  test('arethetypeswrong has nothing to say', () => {
    const typed = ['--entrypoints', '.', './elements', './engine', './react'];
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

  test('it holds the page for iframes and the placeholder', async () => {
    const { resolve } = createRequire(join(app, 'package.json'));
    assert.match(readFileSync(resolve(`${name}/dist/placeholder.css`), 'utf8'), /generala-game/);
    assert.match(readFileSync(resolve(`${name}/dist/embed.html`), 'utf8'), /embed\.js/);
    const page = await visitText(`<iframe src="/packed/node_modules/${name}/dist/embed.html"></iframe>`);
    assert.equal((await stateOf(await (await page.$('iframe')).contentFrame())).round, 1);
  });

  test('it can be imported while React and Vue render on a server', () => {
    const tag = '<generala-game rules="family" hints="false"></generala-game>';
    assert.deepEqual(outputOf(app, process.execPath, 'server.js').trim().split('\n'), ['function', tag, tag]);
  });

  for (const framework of ['react', 'vue']) {
    test(`a turn is played inside ${framework}, with attributes, properties and events`, async () => {
      const entry = join(app, `${framework}.js`);
      buildSync({ entryPoints: [entry], bundle: true, outdir: join(app, 'out') });
      const page = await visitText(`<main></main><script src="/packed/out/${framework}.js"></script>`);
      await press(page, 'roll');
      assert.equal(await page.$('::-p-aria(Hint)'), null);
      await press(page, 'box-full');
      await page.waitForSelector('output::-p-text(40)');
      await page.waitForSelector('::-p-text(Tirá)');
      const { seats, cards, rules } = await stateOf(page);
      assert.deepEqual([seats[0].name, cards[0], rules.doble], ['Ana, la de arriba', { full: 40 }, false]);
    });
  }
});

describe('installed from a git URL', () => {
  before(() => {
    const repository = copyOfProject(join(folder, 'repository'));
    const git = (...options) => outputOf(repository, 'git', ...options);
    git('init');
    git('add', '.');
    git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-m', 'Copy');
    installApp(join(folder, 'cloned'), `git+${pathToFileURL(repository)}`);
  });

  playsGames('cloned');
});
