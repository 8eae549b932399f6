import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import React from 'react';
import { renderToString } from 'react-dom/server';
import { ROOT } from '../../scripts/lib/project.mjs';
import { find, playTurns, press, stateOf } from '../support/page/browser.js';
import { hurry, openLayout } from '../support/page/demo-layouts.js';
import { useSite } from '../support/page/site.js';

const { folder, visit, visitText } = useSite();

// An example's scripts run unchanged on both sides: only what `createRoot` does differs.

const scriptsOf = (name) => ['use-game-state.js', `${name}.js`].map((file) => `/site/examples/${file}`);

function renderOnServer(name) {
  let markup;
  const ReactDOM = { createRoot: () => ({ render: (app) => (markup = renderToString(app)) }) };
  const world = { window: { React, ReactDOM }, document: { querySelector() {} } };
  for (const path of scriptsOf(name)) runInNewContext(readFileSync(join(folder, path), 'utf8'), { ...world });
  return markup;
}

/** React's development build, as only that warns of attributes that differ. A logged error fails the test. */
const [{ text: HYDRATING_REACT }] = buildSync({
  stdin: {
    resolveDir: ROOT,
    contents: `
      import React from 'react';
      import { hydrateRoot } from 'react-dom/client';
      function Hydrated({ children }) {
        React.useEffect(() => void (window.isHydrated = true));
        return children;
      }
      window.React = React;
      window.ReactDOM = {
        createRoot: (root) => ({ render: (app) => hydrateRoot(root, React.createElement(Hydrated, null, app)) }),
      };`,
  },
  bundle: true,
  write: false,
  define: { 'process.env.NODE_ENV': '"development"' },
}).outputFiles;

/** Opens what the server rendered, and loads the widget and React in this order. */
async function hydrate(name, order) {
  const page = await visitText(
    `<!doctype html><html lang="en"><meta charset="utf-8" /><title>Hydrated</title>
    <link rel="stylesheet" href="/site/examples/react-layout.css" />
    <div id="app">${renderOnServer(name)}</div></html>`,
  );
  const served = await page.$('generala-game');
  const loads = {
    async widget() {
      await page.addScriptTag({ url: '/site/generala.js' });
      await find(page, '>>> [part~="roll"]');
    },
    async React() {
      await page.addScriptTag({ content: HYDRATING_REACT });
      for (const url of scriptsOf(name)) await page.addScriptTag({ url });
      await page.waitForFunction(() => window.isHydrated);
    },
  };
  for (const each of order) await loads[each]();
  assert.ok(await served.evaluate((game) => game.isConnected), 'React replaced what the server had sent.');
  await hurry(page);
  return page;
}

for (const order of [
  ['widget', 'React'],
  ['React', 'widget'],
]) {
  const when = `with ${order.join(' loaded before ')}`;

  test(`the React layout hydrates and plays, ${when}`, async () => {
    const page = await hydrate('react-layout', order);
    await page.waitForSelector('.actions button:enabled');
    await press(page, 'roll');
    await page.waitForSelector('generala-button ::-p-text(2 left)');
    await press(page, 'Die showing 6');
    assert.deepEqual((await stateOf(page)).held, [false, false, false, false, true]);
    await press(page, 'Hint');
    await find(page, '>>> [part~="aside"]');
    await press(page, 'box-sixes');
    await page.waitForSelector('.heading ::-p-text(Round 2)');
    await page.$eval('generala-game', playTurns);
    await page.waitForSelector('.orbit', { hidden: true });
  });

  test(`the React layout hydrates over a saved game, ${when}`, async () => {
    const before = await openLayout(visit, 'react-layout');
    await before.$eval('generala-game', playTurns, 2);
    await before.close();
    const page = await hydrate('react-layout', order);
    await page.waitForSelector('.heading ::-p-text(Round 3)');
  });

  test(`the React example hydrates and plays, ${when}`, async () => {
    const page = await hydrate('react', order);
    await page.click('#hints');
    assert.equal(await page.$eval('generala-game', (game) => game.hints), false);
    const { seats, totals } = await page.$eval('generala-game', playTurns);
    assert.deepEqual(
      seats.map(({ name }) => name),
      ['Ana', 'Tito'],
    );
    await page.waitForSelector(`output::-p-text(${totals.join(' to ')})`);
  });
}
