import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { buildSite, demoPages } from '../../scripts/lib/site.mjs';
import { scratchFolder } from '../support/node/files.js';

const folder = scratchFolder();
const site = buildSite(join(folder, 'site'));
const [browser, plainHost, corsHost] = await Promise.all([
  launchChromium(),
  serve(site),
  serve(site, { headers: { 'access-control-allow-origin': '*' } }),
]);
after(async () => {
  plainHost.close();
  corsHost.close();
  await browser.close();
});

/** Saves the files shown under an example to an empty folder, and opens its page from there. */
async function openCopy(t, name, host) {
  const context = await browser.createBrowserContext();
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(`${host.url}/examples/${name}`);
  const files = await page.$$eval('.source h3', (headings) =>
    headings.map((heading) => [heading.textContent, heading.nextElementSibling.textContent]),
  );
  const copy = join(folder, `${name}-${new URL(host.url).port}`);
  mkdirSync(copy);
  for (const [file, text] of files) writeFileSync(join(copy, file), text);

  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const url = request.url();
    if (!/^https?:/.test(url) || url.startsWith(`${host.url}/`)) return request.continue();
    faults.push(`a request for ${url}`);
    return request.abort();
  });
  await page.goto(pathToFileURL(join(copy, name)).href);
  return { page, faults };
}

async function assertRolls(page) {
  await page.locator('>>> [part~="roll"]').click();
  assert.equal(await page.$eval('generala-game', ({ state }) => state.dice.length), 5);
}

const OWN_CHECKS = {
  'iframe.html': async (page) => assertRolls(await (await page.$('iframe')).contentFrame()),
  'engine.html': async (page) => {
    await page.click('#roll');
    assert.equal(await page.$eval('generala-scorecard', ({ dice }) => dice.length), 5);
  },
  'far-down.html': async (page) => {
    await page.$eval('generala-game', (game) => game.scrollIntoView());
    await page.evaluate(() => customElements.whenDefined('generala-game'));
    await assertRolls(page);
  },
  'scorepad.html': async (page) =>
    assert.equal(await page.$eval('generala-scorepad', ({ state }) => state.seats.length), 3),
  'family.html': async (page) => {
    await page.locator('>>> [part~="button-start"]').click();
    assert.equal(await page.$eval('generala-game', (game) => game.roll()), true);
  },
};

// The newspaper needs a server even to start.
const examples = demoPages().filter((path) => /^examples\/(?!index|newspaper)/.test(path));

for (const name of examples.map((path) => basename(path))) {
  test(`the source shown for ${name} runs as a file in an empty folder`, async (t) => {
    const { page, faults } = await openCopy(
      t,
      name,
      ['lazy.html', 'far-down.html'].includes(name) ? corsHost : plainHost,
    );
    await (OWN_CHECKS[name] ?? assertRolls)(page);
    assert.deepEqual(faults, []);
  });
}

test('a copy of the lazy example plays from a host that sends no CORS headers', async (t) => {
  const { page } = await openCopy(t, 'lazy.html', plainHost);
  await assertRolls(page);
});
