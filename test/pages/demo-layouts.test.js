import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import React from 'react';
import { renderToString } from 'react-dom/server';
import { createGame, resolveRules } from '../../dist/engine.js';
import { LEVELS } from '../../dist/core/rules/level.js';
import { PRESETS } from '../../dist/core/rules/rules.js';
import { inProject, ROOT } from '../../scripts/lib/project.mjs';
import { demoPages, fillIn } from '../../scripts/lib/site.mjs';
import { gzipSize } from '../../scripts/lib/size.mjs';
import { DESKTOP, emulate, PHONE, playTurns, press, scriptDice, stateOf, violationsOn } from './helpers.js';
import { textOf, useSite } from './site.js';

const { folder, visit, visitText } = useSite();

const SCREENS = { upright: PHONE, sideways: { width: 640, height: 360 }, wide: DESKTOP };
const BOXES = 'ones twos threes fours fives sixes escalera full poker generala doble'.split(' ');
const HINT_BUTTONS = { 'own-layout': 'Help me', 'react-layout': 'Hint' };

/** With no pauses, and dice that never win at once. */
async function hurry(page, faces) {
  await page.$eval('generala-game', (game) => (game.pace = 'instant'));
  await page.$eval('generala-game', scriptDice, faces);
}

/** Asking for a visible one makes Puppeteer look at every frame. Otherwise it misses changes in a shadow root. */
const untilDrawn = (page, selector) => page.waitForSelector(`>>> ${selector}`, { visible: true });

async function openLayout(name, options) {
  const page = await visit(`/site/examples/${name}.html`, options);
  await untilDrawn(page, '[part~="roll"]');
  await hurry(page);
  return page;
}

const untilPhase = (page, ...phases) =>
  page.waitForFunction(
    (some) => some.includes(document.querySelector('generala-game').state.phase),
    {},
    phases,
  );

/** Where everything is that a finger may be on its way to. */
const placesOn = (page) =>
  page.$$eval(
    '[slot="layout"] :is(generala-dice, generala-die, generala-button, generala-scorecard, button)',
    (all) => all.map((each) => each.getBoundingClientRect().toJSON()),
  );

async function assertInView(page, selector) {
  const { top, left, bottom, right } = await page.$eval(selector, (each) =>
    each.getBoundingClientRect().toJSON(),
  );
  const { width, height } = page.viewport();
  assert.ok(
    top >= 0 && left >= 0 && top < bottom && bottom <= height && right <= width,
    `${selector} reaches from ${left}, ${top} to ${right}, ${bottom}.`,
  );
}

async function assertCleanInBothSchemes(page) {
  for (const scheme of ['light', 'dark']) {
    await emulate(page, { 'prefers-color-scheme': scheme });
    assert.deepEqual(await violationsOn(page), []);
  }
}

for (const [name, hintButton] of Object.entries(HINT_BUTTONS)) {
  test(`${name} plays a whole game by clicks, and then starts another`, async () => {
    const page = await openLayout(name);
    await press(page, 'roll');
    await press(page, 'Die showing 6');
    assert.deepEqual((await stateOf(page)).held, [false, false, false, false, true]);
    for (const box of BOXES) {
      await press(page, 'roll');
      await press(page, `box-${box}`);
      // A zero is asked about once more.
      if (!(box in (await stateOf(page)).cards[0])) await press(page, `box-${box}`);
      await untilPhase(page, 'roll1', 'finished');
    }
    const { totals } = await stateOf(page);
    assert.match(await textOf(page, '>>> [part~="result"]'), new RegExp(String(totals[0])));
    // A result ignores presses for its first second.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await press(page, 'button-play-again');
    await press(page, 'roll');
    assert.equal((await stateOf(page)).phase, 'roll2');
  });

  for (const [screen, viewport] of Object.entries(SCREENS)) {
    test(`${name}, ${screen}, is all in view and moves nothing during a turn`, async () => {
      const page = await openLayout(name, { viewport });
      await assertInView(page, 'generala-game');
      const places = await placesOn(page);
      const steps = [
        () => press(page, 'roll'),
        () => press(page, 'Die showing 6'),
        () => press(page, hintButton).then(() => untilDrawn(page, '[part~="aside"]')),
        () => page.$eval('generala-game', (game) => game.press('odds')),
        () => press(page, 'box-poker'),
        () => press(page, 'box-sixes').then(() => untilPhase(page, 'roll1')),
      ];
      for (const step of steps) {
        await step();
        await page.$eval('generala-game', (game) => game.updateComplete);
        assert.deepEqual(await placesOn(page), places, String(step));
      }
    });

    test(`${name}, ${screen}, shows a result without scrolling, an instant win too`, async () => {
      const page = await openLayout(name, { viewport });
      await page.$eval('generala-game', playTurns);
      await assertInView(page, '>>> [part~="result"]');
      await page.$eval('generala-game', (game) => game.newGame());
      await hurry(page, '44444');
      await press(page, 'roll');
      await untilPhase(page, 'instantWin');
      await assertInView(page, '>>> [part~="result"]');
    });
  }

  test(`${name} is clean under axe in mid-turn, with a panel open and at the result`, async () => {
    const page = await openLayout(name);
    await press(page, 'roll');
    await press(page, 'Die showing 6');
    await assertCleanInBothSchemes(page);
    await press(page, 'Rules');
    await untilDrawn(page, 'dialog[open]');
    await assertCleanInBothSchemes(page);
    await press(page, 'button-close');
    await page.$eval('generala-game', playTurns);
    await assertCleanInBothSchemes(page);
  });

  test(`${name} does not scroll sideways at 320 px`, async () => {
    const page = await openLayout(name, { viewport: { width: 320, height: 568 } });
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await press(page, 'roll');
    assert.equal(await width(), 320);
    await page.$eval('generala-game', playTurns);
    assert.equal(await width(), 320);
  });
}

test('the log outside the poster follows its game', async () => {
  const page = await openLayout('own-layout');
  await page.$eval('generala-game', playTurns, 1);
  assert.match(await textOf(page, 'generala-log >>> [part~="log"]'), /You wrote 1 in Ones/);
});

const enabledActions = (page) =>
  page.$$eval('.actions button:enabled', (all) => all.map(({ textContent }) => textContent));

test("the React layout's own buttons are enabled when they can act, and act", async () => {
  const page = await openLayout('react-layout');
  assert.deepEqual(await enabledActions(page), ['Record', 'Rules', 'New game']);
  await page.$eval('generala-game', playTurns, 1);
  await press(page, 'Undo');
  assert.deepEqual((await stateOf(page)).cards, [{}, {}]);
  assert.deepEqual(await enabledActions(page), ['Hint', 'Record', 'Rules', 'New game']);
});

test("a double click on the React layout's Undo takes back one box", async () => {
  const page = await openLayout('react-layout');
  await page.$eval('generala-game', playTurns, 2);
  await page.locator('.actions ::-p-text(Undo)').click({ count: 2 });
  assert.deepEqual((await stateOf(page)).cards[0], { ones: 1 });
});

test('the engine example starts again after a result', async () => {
  const prepare = () => (crypto.getRandomValues = (numbers) => numbers.fill(0));
  const page = await visit('/site/examples/engine.html', { prepare });
  await page.click('#roll');
  assert.equal(await textOf(page, '#status'), 'Generala servida!');
  await page.evaluate(() => {
    let draws = 0;
    crypto.getRandomValues = (numbers) => numbers.map(() => draws++ % 6);
  });
  await page.click('#roll');
  assert.equal(await textOf(page, '#status'), 'Rolls left: 2');
});

// Hydration. An example's scripts run unchanged on both sides: only what `createRoot` does differs.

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
      await untilDrawn(page, '[part~="roll"]');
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
    await untilDrawn(page, '[part~="aside"]');
    await press(page, 'box-sixes');
    await page.waitForSelector('.heading ::-p-text(Round 2)');
    await page.$eval('generala-game', playTurns);
    await page.waitForSelector('.orbit', { hidden: true });
  });

  test(`the React layout hydrates over a saved game, ${when}`, async () => {
    const before = await openLayout('react-layout');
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

// Loading and figures.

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

test('the lazy example gives the weight of what it fetches before the first roll', async () => {
  const page = await visit('/site/examples/lazy.html');
  await untilDrawn(page, '[part~="roll"]');
  await assertSays(page, `is ${weightOf(await scriptsFetchedBy(page))} gzipped`);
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
