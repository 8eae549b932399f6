import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { LEVELS } from '../../dist/core/rules/level.js';
import { PRESETS } from '../../dist/core/rules/rules.js';
import { createGame, resolveRules } from '../../dist/engine.js';
import { inProject } from '../../scripts/lib/project.mjs';
import { demoPages, fillIn } from '../../scripts/lib/site.mjs';
import { gzipSize } from '../../scripts/lib/size.mjs';
import { find, press, stateOf } from '../support/page/browser.js';
import { textOf, useSite } from '../support/page/site.js';

const { folder, visit } = useSite();

const scriptsFetchedBy = async (page) => {
  await page.waitForNetworkIdle();
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  return urls.flatMap((url) => url.match(/\/site\/((?:lazy\/.*|generala)\.js)$/)?.[1] ?? []);
};

const weightOf = (files) =>
  `${Math.ceil(files.reduce((sum, file) => sum + gzipSize(join(folder, 'site', file)), 0) / 1000)} kB`;

const assertSays = async (page, ...phrases) => {
  const text = (await textOf(page, 'main')).replace(/\s+/g, ' ');
  for (const phrase of phrases) assert.ok(text.includes(phrase), `It does not say "${phrase}": ${text}`);
};

test('the game far down a page is fetched only when the reader comes near', async () => {
  const page = await visit('/site/examples/far-down.html');
  assert.deepEqual(await scriptsFetchedBy(page), ['lazy/auto.js']);
  await assertSays(page, `under ${weightOf(['lazy/auto.js'])} gzipped`);
  await page.click('a[href="#game"]');
  await page.evaluate(() => customElements.whenDefined('generala-game'));
  await press(page, 'roll');
  assert.equal((await stateOf(page)).dice.length, 5);
});

test('the lazy example gives the weight of what it fetches to draw the game', async () => {
  const page = await visit('/site/examples/lazy.html');
  await find(page, '>>> [part~="roll"]');
  await assertSays(
    page,
    `is ${weightOf((await scriptsFetchedBy(page)).filter((file) => !file.includes('cup-throw')))} gzipped`,
  );
});

const WORDS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

test('the front page gives the figures of the built widget', async () => {
  const page = await visit('/site/');
  const text = (await textOf(page, '.cards')).replace(/\s+/g, ' ').toLowerCase();
  const countOf = (things) => WORDS.indexOf(text.match(new RegExp(`(\\w+) ${things}`))[1]);
  assert.equal(countOf('presets'), PRESETS.length);
  assert.equal(countOf('single rules'), Object.keys(resolveRules()).length);
  assert.equal(countOf('levels'), LEVELS.length);
  const seats = Array(countOf('people and computers')).fill({});
  assert.equal(createGame({ seats }).state.seats.length, seats.length);
  assert.throws(() => createGame({ seats: [...seats, {}] }), /seats/);
  await assertSays(
    page,
    `One file of ${weightOf(['generala.js'])} gzipped`,
    'English, Spanish or Portuguese',
  );
});

test('the index lists every example, and counts the themes', async () => {
  const page = await visit('/site/examples/');
  const links = await page.$$eval('.cards a', (all) =>
    all.map((link) => `examples/${link.getAttribute('href')}`),
  );
  assert.deepEqual(
    links.sort(),
    demoPages().filter((path) => /^examples\/(?!index)/.test(path)),
  );
  const themes = WORDS[readdirSync(inProject('themes')).length];
  assert.match(await textOf(page, '.cards'), new RegExp(`${themes} ready looks`, 'i'));
});

test('no page has a size typed into it, or a figure left unfilled', () => {
  for (const path of demoPages()) {
    assert.doesNotMatch(readFileSync(inProject('demo', path), 'utf8'), /\d\s*(kB|MB|bytes)/i, path);
    assert.doesNotMatch(readFileSync(join(folder, 'site', path), 'utf8'), /\{\{\w+\}\}/, path);
  }
});

test('a figure that does not exist stops the build', () => {
  assert.throws(() => fillIn('{{sise}}', { size: '1 kB' }), /\{\{sise\}\}/);
});
