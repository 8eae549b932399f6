import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../support/node/until.js';
import { press, useBrowser } from '../../support/page/browser.js';

const { host, visit } = useBrowser();

const PAD = 'generala-scorepad';

test('a game that is deleted in one window leaves the tally in another', async () => {
  const first = await host(`<${PAD} players="Ana, Beto"></${PAD}>`);
  await first.$eval(PAD, (pad) => [pad.winInstantly(0), pad.newGame(), pad.winInstantly(1)]);
  const tally = () => first.$eval('>>> [part=tally]', ({ textContent }) => textContent);
  const second = await visit(first.url());
  assert.equal(await tally(), 'Wins so far: Ana 1 and Beto 1.');
  await second.$eval(PAD, (pad) => pad.showPanel('stats'));
  for (const name of ['button-delete-game', 'button-confirm']) await press(second, name);
  await until(async () => (await tally()) === 'Wins so far: Ana 1.');
});
