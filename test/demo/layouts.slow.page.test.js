import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  DESKTOP,
  emulate,
  find,
  PHONE,
  playTurns,
  press,
  stateOf,
  violationsOn,
} from '../support/page/browser.js';
import { hurry, openLayout } from '../support/page/demo-layouts.js';
import { textOf, useSite } from '../support/page/site.js';

const { visit } = useSite();

const SCREENS = { upright: PHONE, sideways: { width: 640, height: 360 }, wide: DESKTOP };
const BOXES = 'ones twos threes fours fives sixes escalera full poker generala doble'.split(' ');
const HINT_BUTTONS = { 'own-layout': 'Help me', 'react-layout': 'Hint' };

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
    const page = await openLayout(visit, name);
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
      const page = await openLayout(visit, name, { viewport });
      await assertInView(page, 'generala-game');
      const places = await placesOn(page);
      const steps = [
        () => press(page, 'roll'),
        () => press(page, 'Die showing 6'),
        () => press(page, hintButton).then(() => find(page, '>>> [part~="aside"]')),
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
      const page = await openLayout(visit, name, { viewport });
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
    const page = await openLayout(visit, name);
    await press(page, 'roll');
    await press(page, 'Die showing 6');
    await assertCleanInBothSchemes(page);
    await press(page, 'Rules');
    await find(page, '>>> dialog[open]');
    await assertCleanInBothSchemes(page);
    await press(page, 'button-close');
    await page.$eval('generala-game', playTurns);
    await assertCleanInBothSchemes(page);
  });

  test(`${name} does not scroll sideways at 320 px`, async () => {
    const page = await openLayout(visit, name, { viewport: { width: 320, height: 568 } });
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await press(page, 'roll');
    assert.equal(await width(), 320);
    await page.$eval('generala-game', playTurns);
    assert.equal(await width(), 320);
  });
}

test('the log outside the poster follows its game', async () => {
  const page = await openLayout(visit, 'own-layout');
  await page.$eval('generala-game', playTurns, 1);
  assert.match(await textOf(page, 'generala-log >>> [part~="log"]'), /You wrote 1 in Ones/);
});

const enabledActions = (page) =>
  page.$$eval('.actions button:enabled', (all) => all.map(({ textContent }) => textContent));

test("the React layout's own buttons are enabled when they can act, and act", async () => {
  const page = await openLayout(visit, 'react-layout');
  assert.deepEqual(await enabledActions(page), ['Record', 'Rules', 'New game']);
  await page.$eval('generala-game', playTurns, 1);
  await press(page, 'Undo');
  await press(page, 'button-confirm');
  assert.deepEqual((await stateOf(page)).cards, [{}, {}]);
  assert.deepEqual(await enabledActions(page), ['Hint', 'Record', 'Rules', 'New game']);
});

test("a double click on the React layout's Undo takes back one box", async () => {
  const page = await openLayout(visit, 'react-layout');
  await page.$eval('generala-game', playTurns, 2);
  await page.locator('.actions ::-p-text(Undo)').click({ count: 2 });
  await press(page, 'button-confirm');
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
