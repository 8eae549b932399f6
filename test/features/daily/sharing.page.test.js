import assert from 'node:assert/strict';
import { test } from 'node:test';
import { violationsOn } from '../../support/page/browser.js';
import {
  assertShows,
  BUENOS_AIRES,
  follow,
  GAME,
  linkTo,
  NOON,
  play,
  share,
  useDailyPages,
} from '../../support/page/daily.js';

const openAt = useDailyPages();

test("Share gives the sheet a text in the player's language, and a link with the page's parameters", async () => {
  const page = await openAt(NOON, `daily lang="es" ${BUENOS_AIRES}`);
  await follow(page, '?q=a%20b&flag&generala=old#game');
  const { totals } = await play(page);
  const text = `Generala, 25 dic: ${totals[0]} puntos.\n🟨🟨⬜🟨🟨🟨\n⬜⬜⬜⬜⬜\n¿Lo superás con los mismos dados?`;
  const code = linkTo(1, 'daily:2026-12-25', { instantWin: false }, 0, totals[0]).slice(1);
  const url = new URL(`?q=a%20b&flag&${code}#game`, page.url()).href;
  assert.deepEqual(await share(page), [['sheet', { text, url }]]);
});

test('a sheet that is cancelled copies nothing', async () => {
  const page = await openAt(NOON);
  await play(page);
  assert.deepEqual(await share(page, { sheet: 'AbortError' }), []);
});

test('with no sheet Share copies, and says so', async () => {
  const page = await openAt(NOON);
  await play(page);
  const [[way, copied]] = await share(page, { sheet: 'missing' });
  assert.equal(way, 'clipboard');
  assert.match(copied, /^Generala, Dec 25: .*\nhttp.*\?generala=[\w-]+$/s);
  await assertShows(page, 'status', /^Copied/);
  const announced = await page.$$eval('>>> [aria-live], [role="status"]', (all) =>
    all.map((it) => it.textContent),
  );
  assert.match(announced.join(), /Copied/);
});

test('with no sheet and no clipboard Share shows the text selected', async () => {
  const page = await openAt(NOON);
  await play(page);
  const [[, copied]] = await share(page, { sheet: 'missing' });
  await share(page, { sheet: 'NotAllowedError', clipboard: 'NotAllowedError' });
  const area = await page.waitForSelector('>>> textarea:focus');
  assert.equal(await area.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd)), copied);
  assert.deepEqual(await violationsOn(page, GAME), []);
});

test('generala-share tells the page first, which can cancel it', async () => {
  const page = await openAt(NOON);
  await play(page);
  const [[, message]] = await share(page);
  await page.evaluate(() =>
    addEventListener('generala-share', (event) => {
      globalThis.heard = event.detail;
      event.preventDefault();
    }),
  );
  assert.deepEqual(await share(page), []);
  assert.deepEqual(await page.evaluate(() => globalThis.heard), message);
});

test('Copy stands beside Share, and goes past the sheet', async () => {
  const page = await openAt(NOON, `daily daily-start="2026-12-01" share-name="La Timba" ${BUENOS_AIRES}`);
  await play(page);
  const buttons = await page.$$eval('>>> [part=result] button', (all) => all.map(({ part }) => part[1]));
  assert.deepEqual(buttons.slice(0, 2), ['button-share', 'button-copy']);
  const [[way, copied]] = await share(page, {}, 'button-copy');
  assert.equal(way, 'clipboard');
  assert.match(copied, /^La Timba #25, Dec 25: 18 points.\n/);
  await assertShows(page, 'button-copy', /^Copied$/);
});

for (const [where, attribute, head, expected] of [
  ['the canonical address', '', '<link rel="canonical" href="/juego?id=7">', '/juego?id=7&'],
  ['share-url', 'share-url="/otro?generala-league=x"', '<link rel="canonical" href="/juego">', '/otro?'],
  [
    'the page less its tracking',
    '',
    '<link rel="canonical" href="https://example.com/">',
    '?u=ana&token=SECRET&',
  ],
]) {
  test(`a link leads to ${where}`, async () => {
    const page = await openAt(NOON, `daily ${attribute}`, head);
    await follow(page, '?u=ana&utm_source=mail&token=SECRET&fbclid=1&generala-league=abcdefgh');
    await play(page);
    const [[, { url }]] = await share(page);
    assert.equal(url.replace(/=[\w-]+$/, ''), `${new URL(expected, page.url())}generala`);
  });
}
