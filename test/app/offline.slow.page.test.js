import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildApp } from '../../scripts/app/build.mjs';
import { inProject } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { scratchFolder } from '../support/node/files.js';
import { until } from '../support/node/until.js';
import { useApp } from '../support/page/app.js';
import { playTurns, scriptDice } from '../support/page/browser.js';

const open = useApp();

/** The app in a folder of a static host. */
async function hosted(t) {
  const root = scratchFolder();
  const folder = join(root, 'games/dice');
  cpSync(inProject('dist/app'), folder, { recursive: true });
  const host = await serve(root);
  t.after(() => host.close());
  async function publish(version) {
    rmSync(folder, { recursive: true });
    await buildApp(
      folder,
      `${readFileSync(inProject('dist/generala.js'), 'utf8')}\nwindow.version = ${version};`,
    );
  }
  return { url: `${host.url}/games/dice/`, folder, publish, goDown: () => host.close() };
}

const versionOn = ({ page }) => page.evaluate(() => window.version).catch(() => undefined);

/** Resolves when the new version is installed or has failed to, and says which. */
const lookForUpdate = ({ page }) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

test('it can be installed, and asks the browser to keep its storage', async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => (navigator.storage.persist = async () => (window.asked = true)));
  const app = await open((await hosted(t)).url, { isPublic: true, prepare });
  await app.installed();
  const session = await app.page.createCDPSession();
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  assert.deepEqual((await session.send('Page.getAppManifest')).errors, []);
  await app.press('#play');
  assert.equal(await app.page.evaluate(() => window.asked), true);
});

test('after one visit, the champion and the review work offline in each language', async (t) => {
  const site = await hosted(t);
  const first = await open(site.url);
  await first.installed();
  site.goDown();
  await (await first.page.createCDPSession()).send('Network.clearBrowserCache');
  for (const [language, today, review] of [
    ['en-GB', /Today’s game/, /Review/],
    ['es-UY', /partida de hoy/, /Análisis/],
    ['de,pt-BR', /Partida de hoje/, /Análise/],
  ]) {
    const app = await open(`${site.url}?utm_source=home`, { beside: first, language });
    await app.shows('#today', today);
    assert.equal(await app.page.$('#friends'), null);
    await app.press('#play');
    await app.inShown((game) =>
      Object.assign(game, { setup: false, opponent: 'champion', pace: 'instant' }).newGame(),
    );
    await app.inShown(scriptDice);
    assert.equal((await app.inShown(playTurns)).seats[1].level, 'champion');
    await app.press('button-review');
    await app.shows('panel', review);
    await until(() => app.page.$('>>> [part~="button-next-turn"]'));
  }
});

test('an update in mid-game waits for the first screen, and the game goes on in the new version', async (t) => {
  const site = await hosted(t);
  await site.publish(1);
  const app = await open(site.url);
  await app.installed();
  await app.press('#play');
  await app.press('button-start');
  await app.inShown(scriptDice);
  await app.press('roll');
  const before = await app.state();

  await site.publish(2);
  assert.equal(await lookForUpdate(app), 'installed');
  // Even a reload in mid-game gets the old version whole, though the host has none of its files.
  await app.page.reload();
  await app.shows('roll', /Roll/);
  assert.deepEqual([await versionOn(app), await app.state()], [1, before]);

  const second = await open(site.url, { beside: app });
  await until(async () => (await versionOn(second)) === 2);
  await app.inShown((game) => game.showPanel('help'));
  await app.shows('panel', /Escalera/);
  assert.equal(await versionOn(app), 1);

  site.goDown();
  await app.page.evaluate(() => history.go(-history.state.depth));
  await until(async () => (await versionOn(app)) === 2);
  await app.press('#play');
  assert.deepEqual(await app.state(), before);
});

test('a version that is only half uploaded is not taken', async (t) => {
  const site = await hosted(t);
  await site.publish(1);
  const app = await open(site.url);
  await app.installed();
  const oldPage = readFileSync(join(site.folder, 'index.html'));
  await site.publish(2);
  writeFileSync(join(site.folder, 'index.html'), oldPage);
  assert.equal(await lookForUpdate(app), 'redundant');
  await app.page.reload();
  assert.equal(await versionOn(app), 1);
});

test('an edit of settings.json arrives with no new version, and one that is broken still leaves a game', async (t) => {
  const site = await hosted(t);
  const app = await open(site.url);
  await app.installed();
  const startsWith = (isSo) =>
    until(async () => {
      await app.page.reload();
      await app.shows('#play', /Play/);
      return isSo(await app.page.$eval('generala-scorepad', ({ rules }) => rules));
    });
  writeFileSync(join(site.folder, 'settings.json'), '\ufeff{ "rules": "family" }\r\n');
  await startsWith((rules) => rules === 'family');
  writeFileSync(join(site.folder, 'settings.json'), '{ server: ');
  await startsWith((rules) => rules === 'argentine');
});

test('the widget has no code that registers a service worker', () => {
  const files = ['generala.js', ...readdirSync(inProject('dist/lazy')).map((file) => `lazy/${file}`)];
  const registers = (file) =>
    /\.register\(["'`]|serviceWorker\.register/.test(readFileSync(inProject('dist', file), 'utf8'));
  assert.deepEqual(
    files.filter((file) => file.endsWith('.js') && registers(file)),
    [],
  );
  assert.ok(readdirSync(inProject('dist/app')).some((file) => registers(`app/${file}`)));
});
