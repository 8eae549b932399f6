import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { until } from '../node/until.js';
import { find, press } from './browser.js';

export const RANKED = 'daily ranked';

export const asUser = (token) => ({ attributes: `${RANKED} user-token="${token}"` });

export async function openLeagues(phone) {
  await find(phone.page, '>>> [part~="button-leagues"]');
  await press(phone.page, 'button-leagues');
  await find(phone.page, '>>> .league .buttons');
  return phone;
}

/** The text of each cell of the league's table, by row. */
export const rowsOn = ({ page }) =>
  page.$$eval('>>> [part="league-member"]', (rows) =>
    rows.map(({ cells }) => [...cells].map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim())),
  );

/** Waits until the table has these names, in this order. */
export async function showsMembers(phone, ...names) {
  const shown = async () => (await rowsOn(phone)).map(([, name]) => name);
  await until(async () => isDeepStrictEqual(await shown(), names)).catch(async () =>
    assert.deepEqual(await shown(), names),
  );
}

export const valueIn = async ({ page }, field) =>
  (await find(page, `>>> .${field}`)).evaluate(({ value }) => value);
