import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../support/node/until.js';
import { DESKTOP, find, useBrowser } from '../support/page/browser.js';
import { pixelsOf, shareOf } from '../support/page/pixels.js';

const { visitText } = useBrowser();

const PAGE_COLOUR = [40, 20, 70];

/** A sandboxed frame has an origin of its own, like one from another host. */
async function framed({ head = '', query = '', attributes = '', visitor }) {
  const page = await visitText(
    `<!doctype html>${head}
    <body style="margin: 0; background: rgb(${PAGE_COLOUR})">
      <iframe width="400" height="790" ${attributes} src="/dist/embed.html?persist=false&${query}"></iframe>
      <div id="below" style="position: absolute; top: 760px; left: 20px; width: 20px; height: 20px"></div>`,
    { viewport: DESKTOP, media: visitor && { 'prefers-color-scheme': visitor } },
  );
  const frame = await (await page.$('iframe')).contentFrame();
  await find(frame, '>>> [part~=roll]');
  return page;
}

const showsThrough = async (page) => shareOf(await pixelsOf(page, '#below'), PAGE_COLOUR) === 1;

const DARK = '<style>html { color-scheme: dark }</style>';
const FOREIGN = 'sandbox="allow-scripts"';

for (const [name, options] of Object.entries({
  'a dark page': { head: DARK },
  'a dark page, with a dark table': { head: DARK, query: 'color-scheme=dark' },
  'a dark page, with a light table': { head: DARK, query: 'color-scheme=light' },
  'a page that is dark by its meta tag': { head: '<meta name="color-scheme" content="dark">' },
  'a page with no scheme, with a dark table': { query: 'color-scheme=dark' },
  'a page with no scheme, for a visitor who prefers dark': { visitor: 'dark' },
  'a dark page of another origin, with the manual’s style': {
    head: DARK,
    attributes: `${FOREIGN} style="color-scheme: normal"`,
    visitor: 'dark',
  },
  'a page of another origin that is dark by its meta tag, with the manual’s style': {
    head: '<meta name="color-scheme" content="dark">',
    attributes: `${FOREIGN} style="color-scheme: light"`,
    query: 'color-scheme=dark',
  },
  'a page of another origin with no scheme, with a dark table, for a visitor who prefers dark': {
    attributes: FOREIGN,
    query: 'color-scheme=dark',
    visitor: 'dark',
  },
  'a page of another origin with no scheme, for a visitor who prefers dark': {
    attributes: FOREIGN,
    visitor: 'dark',
  },
})) {
  test(`the page shows through the frame on ${name}`, async () => {
    assert.ok(await showsThrough(await framed(options)));
  });
}

test('the frame follows a page that turns dark', async () => {
  const page = await framed({});
  await page.$eval('html', (html) => (html.style.colorScheme = 'dark'));
  await until(() => showsThrough(page));
});
