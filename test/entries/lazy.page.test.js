import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium, playTurns, scriptDice } from '../../scripts/lib/chromium.mjs';
import { ROOT } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/serve.mjs';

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
