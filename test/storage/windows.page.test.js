import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playTurns, scriptDice, stateOf, useBrowser } from '../support/page/browser.js';

const { host, visit } = useBrowser();

const GAME = 'generala-game';
const PAD = 'generala-scorepad';

/** In the page, before its scripts: `heard` lists the events, and `ignoresStorage` keeps storage events from the widget. */
function prepare() {
  window.heard = [];
  for (const kind of ['start', 'roll', 'hold', 'score', 'end', 'change', 'error']) {
    addEventListener(`generala-${kind}`, () => window.heard.push(kind));
  }
  for (const type of ['storage', 'visibilitychange']) {
    addEventListener(type, (event) => window.ignoresStorage && event.stopImmediatePropagation(), {
      capture: true,
    });
  }
}

async function twoWindows(body) {
  const first = await host(body, { prepare });
  return [first, await visit(first.url(), { prepare })];
}

const until = (page, condition, ...values) => page.waitForFunction(condition, { polling: 20 }, ...values);
const heardIn = (page) => page.evaluate(() => window.heard.splice(0));
const saveOf = (page, tag = GAME) => page.$eval(tag, (element) => JSON.stringify(element.save()));

async function follows(follower, leader, tag = GAME) {
  await until(
    follower,
    (tag, save) => JSON.stringify(document.querySelector(tag).save()) === save,
    tag,
    await saveOf(leader, tag),
  );
}

/** Waits until a window's storage, but not its widget, has what the other wrote. */
async function storageReaches(follower, leader) {
  const stored = await leader.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  await until(follower, (wanted) => JSON.stringify(Object.entries(localStorage).sort()) === wanted, stored);
}

test('a pad written in two windows by turns keeps every entry, in both and after a reload', async () => {
  const windows = await twoWindows('<generala-scorepad></generala-scorepad>');
  for (const [face, box] of ['ones', 'twos', 'threes'].entries()) {
    for (const [seat, page] of windows.entries()) {
      assert.ok(await page.$eval(PAD, (pad, ...entry) => pad.write(...entry), seat, box, face + 1));
    }
  }
  const cards = Array(2).fill({ ones: 1, twos: 2, threes: 3 });
  for (const page of windows) {
    await until(page, () => document.querySelector('generala-scorepad').state.totals.join() === '6,6');
    await page.reload();
    assert.deepEqual((await stateOf(page, PAD)).cards, cards);
  }
});

test('a blank window takes up a game, leaves the computer to the other, and sends only changes', async () => {
  const [first, second] = await twoWindows('<generala-game pace="fast"></generala-game>');
  await second.$eval(GAME, (game) => (game.pace = 'instant'));
  await first.$eval(GAME, scriptDice);
  await first.$eval(GAME, playTurns, 1);
  await follows(second, first);
  assert.deepEqual(new Set(await heardIn(second)), new Set(['change']));
});

test('when the window that plays the computer is closed, another carries on', async () => {
  const [first, second] = await twoWindows('<generala-game pace="slow" seed="a"></generala-game>');
  await first.$eval(GAME, (game) => game.roll() && game.score('ones'));
  await until(second, () => document.querySelector('generala-game').state.phase === 'opponent');
  await first.close();
  await second.$eval(GAME, (game) => (game.pace = 'instant'));
  await until(second, () => document.querySelector('generala-game').state.round === 2);
  assert.ok((await heardIn(second)).includes('score'));
});

test("a tab hidden in the computer's turn does not overwrite what is played in another", async () => {
  const first = await host('<generala-game pace="slow"></generala-game>', { prepare });
  await first.$eval(GAME, scriptDice);
  await first.$eval(GAME, (game) => (window.ignoresStorage = game.roll() && game.score('ones')));
  const second = await visit(first.url());
  await second.$eval(GAME, (game) => (game.pace = 'instant'));
  await second.$eval(GAME, scriptDice);
  await until(second, () => document.querySelector('generala-game').state.round === 2);
  await second.$eval(GAME, playTurns, 2);
  const played = await saveOf(second);
  // By now the hidden tab's pause is over, and it has tried to play.
  await until(first, () => window.heard.length > 5);
  assert.equal((await heardIn(first)).at(-1), 'change');
  await second.reload();
  assert.equal(await saveOf(second), played);
});

test('a game finished in two windows is counted once, and the late one says so', async () => {
  const first = await host('<generala-game opponent="none"></generala-game>');
  await first.$eval(GAME, scriptDice);
  await first.$eval(GAME, playTurns, 10);
  await first.$eval(GAME, (game) => game.roll());
  const second = await visit(first.url(), { prepare });
  await second.evaluate('ignoresStorage = true; heard.length = 0');
  await first.$eval(GAME, (game) => game.score('doble'));
  await storageReaches(second, first);
  assert.equal(await second.$eval(GAME, (game) => game.score('doble')), false);
  assert.deepEqual(await heardIn(second), ['change', 'error']);
  assert.match(await second.$eval('>>> [part="notice"]', (line) => line.textContent), /Another window/);
  assert.equal(await second.$eval(GAME, async (game) => (await game.history()).length), 1);
});

test('an undo and a load are newer than the longer game that they replace', async () => {
  const [first, second] = await twoWindows('<generala-game opponent="none"></generala-game>');
  await first.$eval(GAME, scriptDice);
  await first.$eval(GAME, playTurns, 1);
  const early = await saveOf(first);
  await first.$eval(GAME, playTurns, 3);
  await follows(second, first);
  await second.$eval(GAME, (game) => game.undo());
  await follows(first, second);
  assert.equal((await stateOf(first)).round, 4);
  await first.$eval(GAME, (game, save) => game.load(save), early);
  await follows(second, first);
  assert.equal(await saveOf(second), early);
});

test('Play again in a stale window does not erase the game that another has begun', async () => {
  const [first, second] = await twoWindows('<generala-game opponent="none"></generala-game>');
  await first.$eval(GAME, scriptDice, '44444');
  await first.$eval(GAME, (game) => game.roll());
  await follows(second, first);
  await second.evaluate('ignoresStorage = true');
  await first.$eval(GAME, (game) => (game.newGame(), game.roll()));
  await storageReaches(second, first);
  await second.$eval(GAME, (game) => game.newGame());
  assert.equal(await saveOf(second), await saveOf(first));
  assert.equal((await stateOf(second)).roll, 1);
});

test('a widget that was off the page catches up when it is put back', async () => {
  const [first, second] = await twoWindows('<generala-game opponent="none"></generala-game>');
  await second.$eval(GAME, (game) => (window.parked = game).remove());
  await first.$eval(GAME, scriptDice);
  await first.$eval(GAME, playTurns, 2);
  await storageReaches(second, first);
  await second.evaluate('document.body.append(parked)');
  assert.equal(await saveOf(second), await saveOf(first));
});

test('with the storage really full, the game plays and says that it will not be kept', async () => {
  const page = await host('<generala-game pace="instant"></generala-game>', { prepare });
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(count++, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.$eval(GAME, scriptDice);
  assert.equal((await page.$eval(GAME, playTurns)).phase, 'finished');
  assert.equal((await heardIn(page)).filter((kind) => kind === 'error').length, 1);
  assert.match(await page.$eval('>>> [part="notice"]', (line) => line.textContent), /will not be kept/);
});
