import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playTurns, press, scriptDice, stateOf, useBrowser } from '../support/page/browser.js';

const { visit, visitText } = useBrowser();

async function framed(query) {
  const page = await visitText(
    `<!doctype html>
    <script>
      const messages = [];
      addEventListener('message', ({ data }) => messages.push(data));
    </script>
    <iframe sandbox="allow-scripts" width="340" height="620" src="/dist/embed.html?${query}"></iframe>`,
  );
  const frame = await (await page.$('iframe')).contentFrame();
  const last = async (type) => {
    const found = await page.waitForFunction(`messages.findLast(({ type }) => type === 'generala-${type}')`);
    return (await found.jsonValue()).detail;
  };
  return { page, frame, last };
}

const attributesOf = (page) =>
  page.$eval('main > *', (element) =>
    Object.fromEntries([...element.attributes].map((it) => [it.name, it.value])),
  );

test('a game is played to its end in a sandboxed frame, which tells its parent', async () => {
  const { frame, last } = await framed('rules=family&lang=es&pace=instant&opponent=expert');
  await frame.$eval('generala-game', scriptDice);
  await press(frame, 'roll');
  assert.deepEqual((await last('roll')).dice, [1, 2, 3, 4, 6]);
  const { totals, rules } = await frame.$eval('generala-game', playTurns);
  assert.equal(rules.doble, false);
  assert.deepEqual((await last('end')).totals, totals);
  assert.equal(await frame.$eval('html', (html) => html.lang), 'es');
});

test('a daily game tells the parent of its result, and takes share-url only in a frame', async () => {
  const query =
    'daily&daily-start=2020-01-01&opponent=none&pace=instant&share-name=Timba&share-url=https://example.com/';
  const { frame, last } = await framed(`${query}&persist=false`);
  const { totals } = await frame.$eval('generala-game', playTurns);
  assert.equal((await last('daily')).total, totals[0]);
  await frame.$eval('generala-game', (game) => void game.shareResult());
  const { text, url } = await last('share');
  assert.match(`${text} ${url}`, /^Timba #\d+.* https:\/\/example.com\/\?generala=/s);
  assert.equal((await attributesOf(await visit(`/dist/embed.html?${query}`)))['share-url'], undefined);
});

test('the frame posts the height at which it does not scroll', async () => {
  const { page, frame } = await framed('persist=false');
  const height = await frame.$eval('html', (html) => Math.ceil(html.getBoundingClientRect().height));
  assert.ok(height > 400);
  await page.waitForFunction(
    `messages.findLast(({ type }) => type === 'generala-resize')?.detail.height === ${height}`,
  );
});

test('element=scorepad gives the pad, without the settings of a game', async () => {
  const page = await visit('/dist/embed.html?element=scorepad&players=Ana,Beto&opponent=expert');
  assert.deepEqual(await attributesOf(page), { players: 'Ana,Beto' });
  assert.equal((await stateOf(page, 'generala-scorepad')).seats[1].name, 'Beto');
});

test('only the listed settings and plain colours are taken, and nothing that the address names is fetched', async () => {
  const query = new URLSearchParams({
    element: 'script',
    server: '/named',
    room: 'named',
    src: '/named.js',
    style: 'background: url(/named.png)',
    onclick: 'named()',
    font: 'named',
    paper: 'url(/named.png)',
    die: 'var(--x, url(/named.png))',
    rim: 'red; background: url(/named.png)',
    table: '23395d',
    accent: 'rgb(200 0 0)',
    players: '<img src=/named.png>, Ana',
  });
  const page = await visit(`/dist/embed.html?${query}`);
  await press(page, 'roll');
  assert.deepEqual(await attributesOf(page), {
    players: '<img src=/named.png>, Ana',
    style: '--generala-table: #23395d; --generala-accent: rgb(200 0 0);',
  });
  assert.equal((await stateOf(page)).seats[0].name, '<img src=/named.png>');
  const fetched = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  assert.deepEqual(fetched.sort(), ['/dist/embed.js', '/dist/generala.js']);
});

test('the parent is told of a colour or a setting that makes no sense', async () => {
  assert.match(
    (await (await framed('persist=false&table=verde')).last('error')).message,
    /table must be a colour/,
  );
  assert.match((await (await framed('persist=false&pace=warp')).last('error')).message, /pace/);
});
