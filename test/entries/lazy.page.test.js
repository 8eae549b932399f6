import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium, playTurns, scriptDice } from '../../scripts/lib/chromium.mjs';
import { ROOT } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { until } from '../support/node/until.js';
import { find, lazyPage, OWN_LAYOUT, press, useBrowser } from '../support/page/browser.js';

const { visitText } = useBrowser();

const isChunk = (url) => /\/dist\/lazy\/(?!generala\.js)/.test(url);

test('the lazy entry plays from another origin, with a query, under the strictest policy', async (t) => {
  const [browser, site, files] = await Promise.all([
    launchChromium(),
    serve(ROOT),
    serve(ROOT, { headers: { 'access-control-allow-origin': '*' } }),
  ]);
  t.after(async () => {
    site.close();
    files.close();
    await browser.close();
  });
  const policy = `default-src 'none'; script-src ${files.url}; require-trusted-types-for 'script'; trusted-types lit-html`;
  site.pages.set(
    '/host.html',
    `<!doctype html>
    <meta http-equiv="Content-Security-Policy" content="${policy}" />
    <script type="module" src="${files.url}/dist/lazy/generala.js?ver=3"></script>
    <generala-game lang="es" opponent="champion" pace="instant" sound></generala-game>`,
  );
  const page = await browser.newPage();
  const faults = [];
  const paths = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));

  await page.goto(`${site.url}/host.html`);
  await page.waitForFunction(() =>
    /Tirá/.test(document.querySelector('generala-game').shadowRoot?.textContent),
  );
  await page.$eval('generala-game', scriptDice);
  assert.equal((await page.$eval('generala-game', playTurns)).phase, 'finished');
  assert.deepEqual(faults, []);
  assert.deepEqual(paths, [...new Set(paths)], 'A file was fetched twice.');
});

test('in English the first render takes one request, and only the throw follows it', async () => {
  const urls = [];
  const page = await visitText(lazyPage('<generala-game></generala-game>'), {
    intercept: (url) => void urls.push(url),
  });
  await find(page, '>>> [part~="roll"]:enabled');
  await page.waitForNetworkIdle();
  assert.deepEqual(
    urls.flatMap((url) => /lazy\/(.+?)(-.{6})?\.js$/.exec(url)?.[1] ?? []),
    ['generala', 'cup-throw'],
  );
});

test('in Spanish with setup, every chunk of the first render is asked for before any has arrived', async () => {
  const chunks = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const intercept = (url) => isChunk(url) && chunks.push(url) && released;
  const page = await visitText(lazyPage('<main></main>'), { intercept });
  await page.$eval('main', (main) => (main.innerHTML = '<generala-game lang="es" setup></generala-game>'));
  // The element asks for all that it wants in one task, and a round trip to the page lets those requests be seen.
  await until(() => /\/es-/.test(chunks) && /\/setup-/.test(chunks));
  await page.evaluate(() => fetch('/dist/placeholder.css').then(({ ok }) => ok));
  const askedAtFirst = [...chunks];
  release();
  await find(page, '>>> dialog[open] [part~="button-start"]::-p-text(Empezar)');
  await page.waitForNetworkIdle();
  assert.deepEqual(
    chunks.filter((url) => !url.includes('/cup-throw-')),
    askedAtFirst,
  );
});

test('a game against classic is played to its end though every chunk fails', async () => {
  let failures = 0;
  const page = await visitText(
    lazyPage('<generala-game opponent="classic" pace="instant"></generala-game>'),
    {
      intercept: (url) => isChunk(url) && ++failures && 'fail',
    },
  );
  await page.$eval('generala-game', scriptDice);
  await press(page, 'roll');
  await press(page, 'box-ones');
  await page.waitForFunction(() => document.querySelector('generala-game').state.round === 2);
  const { phase, cards } = await page.$eval('generala-game', playTurns);
  assert.deepEqual([phase, ...cards.map((card) => Object.keys(card).length)], ['finished', 11, 11]);
  await find(page, '>>> [part~="status"]::-p-text(Game over)');
  assert.ok(failures > 0, 'No chunk was asked for.');
});

test('an own layout is played from the lazy entry', async () => {
  const page = await visitText(
    lazyPage(`<generala-game id="g" opponent="none" pace="instant">${OWN_LAYOUT}</generala-game>
      <generala-log for="g"></generala-log>`),
  );
  await page.$eval('generala-game', scriptDice, '44412 22');
  await press(page, 'roll');
  for (const die of (await page.$$('generala-dice >>> generala-die')).slice(0, 3)) await die.click();
  await press(page, 'roll');
  await press(page, 'box-full');
  await find(page, 'generala-log >>> ::-p-text(You wrote 30 in Full)');
  const { totals } = await page.$eval('generala-game', playTurns);
  await find(page, `generala-result >>> ::-p-text(${totals[0]} points)`);
  assert.equal(await page.$('>>> [part~="table"]'), null);
});
