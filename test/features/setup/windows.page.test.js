import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  afterGuard,
  find,
  playTurns,
  press,
  scriptDice,
  stateOf,
  useBrowser,
} from '../../support/page/browser.js';

const { host, visit } = useBrowser();

const GAME = 'generala-game';

async function fillIn(page, name) {
  await page.bringToFront();
  await page.$eval(GAME, (game) => game.showPanel('setup'));
  await page.locator('>>> dialog input').fill(name);
}

async function startAndPlay(page, name, turns) {
  await fillIn(page, name);
  await press(page, 'button-start');
  await page.$eval(GAME, scriptDice);
  await page.$eval(GAME, playTurns, turns);
}

const panelText = (page) => page.$eval('>>> [part=panel]', ({ innerText }) => innerText);

/** Both windows are at Lu's table, and the second has pressed Start since the first began to play there. */
async function afterLateStart() {
  const first = await host('<generala-game setup opponent="none" pace="instant"></generala-game>');
  const second = await visit(first.url());
  await fillIn(second, 'Lu');
  await startAndPlay(first, 'Lu', 2);
  await second.bringToFront();
  await second.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"twos"')));
  await press(second, 'button-start');
  return { first, second };
}

test('Start offers a game that another window began after the form was filled in', async () => {
  const { first, second } = await afterLateStart();
  assert.match(await panelText(second), /unfinished game/);
  await find(second, '>>> [part~=button-resume]:focus');
  await press(second, 'button-resume');
  assert.deepEqual([(await stateOf(first)).round, (await stateOf(second)).round], [3, 3]);
});

test('a second press on Start replaces the game that was offered', async () => {
  const { first, second } = await afterLateStart();
  await (await find(second, '>>> [part~=button-resume]')).focus();
  await second.keyboard.press('Tab');
  await afterGuard();
  await second.keyboard.press('Enter');
  await first.waitForFunction(() => document.querySelector('generala-game').state.round === 1, {
    polling: 50,
  });
  assert.equal((await stateOf(second)).seats[0].name, 'Lu');
});

test('Start offers a game that took the place of the one it warned of', async () => {
  const first = await host('<generala-game setup opponent="none" pace="instant"></generala-game>');
  await startAndPlay(first, 'Lu', 1);
  const second = await visit(first.url());
  await fillIn(second, 'Lu');
  await startAndPlay(first, 'Lu', 3);
  await second.bringToFront();
  await second.waitForFunction(() => document.querySelector('generala-game').state.round === 4);
  await press(second, 'button-start');
  assert.match(await panelText(second), /unfinished game/);
  await press(second, 'button-resume');
  assert.equal((await stateOf(second)).round, 4);
});
