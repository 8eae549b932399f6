import assert from 'node:assert/strict';
import { test } from 'node:test';
import { watchActivity } from '../../scripts/lib/chromium.mjs';
import { playTurns, useBrowser } from '../support/page/browser.js';
import { survivors, waitingTimers } from '../support/page/leaks.js';

const { host } = useBrowser();

test('a hundred games, removed at the end or in any turn, are collected and leave no timer', async () => {
  const page = await host('', { prepare: watchActivity });
  await page.evaluate(`window.playTurns = ${playTurns}`);
  await page.evaluate(async () => {
    window.dropped = [];
    for (let index = 0; index < 100; index++) {
      const game = document.createElement('generala-game');
      game.opponent = ['easy', 'classic', 'expert', 'champion'][index % 4];
      Object.assign(game, { seed: `leak ${index}`, pace: 'instant' });
      document.querySelector('main').append(game);
      await game.updateComplete;
      await window.playTurns(game, index % 10 < 4 ? 11 : 1);
      if (index % 2) {
        game.pace = 'slow';
        game.roll();
        game.score('doble');
      }
      await game.updateComplete;
      game.remove();
      window.dropped.push(new WeakRef(game));
    }
  });
  assert.deepEqual(await waitingTimers(page), []);
  assert.equal(await survivors(page), 0);
});
