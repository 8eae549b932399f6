import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { demoPages } from '../../scripts/lib/site.mjs';
import {
  DESKTOP,
  emulate,
  PHONE,
  playTurns,
  press,
  scriptDice,
  stateOf,
  violationsOn,
} from '../support/page/browser.js';
import { textOf, useSite } from '../support/page/site.js';

const { folder, visit } = useSite();

const solved = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy="true"]'));

for (const path of demoPages()) {
  test(`${path} fits a phone, has no dead link, and is clean under axe in light and dark`, async () => {
    const intercept =
      path.endsWith('newspaper.html') && ((url) => url.includes('/generala-server/') && 'fail');
    const page = await visit(`/site/${path}`, { media: { 'prefers-color-scheme': 'light' }, intercept });
    await solved(page);
    await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    const links = await page.$$eval('a', (all) => all.map(({ pathname }) => pathname));
    assert.deepEqual(
      links.filter((link) => !existsSync(join(folder, link))),
      [],
    );
    assert.deepEqual(await violationsOn(page), []);
    await page.setViewport(DESKTOP);
    await emulate(page, { 'prefers-color-scheme': 'dark' });
    assert.deepEqual(await violationsOn(page), []);
  });
}

test('the front page opens on a game that a phone shows whole, made by the two lines under it', async () => {
  const page = await visit('/site/');
  const { bottom } = await page.$eval('generala-game', (game) => game.getBoundingClientRect().toJSON());
  assert.ok(bottom <= PHONE.height, `It ends at ${bottom}.`);
  const lines = await page.$eval('generala-game', (game) =>
    [game.previousElementSibling, game].map(({ outerHTML }) => outerHTML).join('\n'),
  );
  assert.equal(await textOf(page, '#snippet'), lines);
  await press(page, 'roll');
  assert.equal((await stateOf(page)).dice.length, 5);
});

async function finishGame(page) {
  await page.$eval('generala-game', (game) => (game.pace = 'instant'));
  await page.$eval('generala-game', scriptDice);
  return page.$eval('generala-game', playTurns);
}

test('the themes example changes the look', async () => {
  const page = await visit('/site/examples/themes.html');
  await page.select('#name', 'newsprint');
  await page.waitForFunction(() => {
    const table = document.querySelector('generala-game').shadowRoot.querySelector('[part~="table"]');
    return getComputedStyle(table).borderTopLeftRadius === '0px';
  });
  assert.match(await page.$eval('#theme', ({ href }) => href), /newsprint/);
});

test('the themes example shows the theme that its menus name after Back', async () => {
  // A page with an unload listener is loaded again, not kept alive.
  const page = await visit('/site/examples/themes.html', {
    prepare: () => addEventListener('unload', () => {}),
  });
  await page.select('#name', 'neon');
  await page.select('#scheme', 'dark');
  await page.goto(new URL('index.html', page.url()).href);
  await page.goBack();
  await page.waitForSelector('#theme[href$="neon.css"]');
  await page.waitForSelector('generala-game[color-scheme="dark"]');
  assert.equal(await page.$eval('#name', ({ value }) => value), 'neon');
});

test('the themes example describes each theme as its stylesheet does', async () => {
  const page = await visit('/site/examples/themes.html');
  for (const name of ['bodega', 'celeste', 'neon', 'newsprint']) {
    await page.select('#name', name);
    const [heading] = readFileSync(join(folder, `site/themes/${name}.css`), 'utf8').split('\n');
    assert.equal(heading.toLowerCase(), `/* ${name}: ${await textOf(page, '#about')} */`.toLowerCase());
  }
});

test('the daily example is still on the same day at 22:00 in Buenos Aires, and fills both slots', async () => {
  const prepare = () => {
    const now = Date.parse('2026-03-11T01:00Z');
    window.Date = class extends Date {
      static now = () => now;
      constructor(...given) {
        super(...(given.length ? given : [now]));
      }
    };
  };
  const page = await visit('/site/examples/daily.html', { prepare });
  assert.equal((await finishGame(page)).seed, 'daily:2026-03-10');
  for (const slot of ['brand', 'result']) await page.waitForSelector(`[slot="${slot}"]`, { visible: true });
});

test('the iframe example fits its frame and hears the result', async () => {
  const page = await visit('/site/examples/iframe.html');
  const frame = await (await page.$('iframe')).contentFrame();
  const { totals } = await finishGame(frame);
  await page.waitForSelector('#outcome:not(:empty)');
  assert.equal(await textOf(page, '#outcome'), `You made ${totals[0]}.`);
  await page.waitForFunction(() => {
    const { clientHeight, contentDocument } = document.querySelector('iframe');
    return Math.abs(clientHeight - contentDocument.querySelector('generala-game').offsetHeight) <= 1;
  });
});

test('the leaderboard says that an assisted game is left out', async () => {
  const page = await visit('/site/examples/leaderboard.html');
  await page.$eval('generala-game', (game) => game.load({ ...game.save(), assisted: true }));
  await finishGame(page);
  await page.waitForSelector('#verdict', { visible: true });
  assert.match(await textOf(page, '#verdict'), /assisted.*left out/);
  assert.equal(await textOf(page, '#leaders'), '');
});

test('the leaderboard ranks an instant win first, and says so', async () => {
  const page = await visit('/site/examples/leaderboard.html');
  await finishGame(page);
  await page.$eval('generala-game', (game) => {
    game.newGame();
    game.rollDie = () => 1;
    game.roll();
  });
  await page.waitForSelector('#verdict::-p-text(instant win)');
  assert.equal(await textOf(page, '#leaders li'), 'Ana: instant win');
  assert.equal((await page.$$('#leaders li')).length, 3);
});

test('the leaderboard lists a finished game', async () => {
  const page = await visit('/site/examples/leaderboard.html');
  const { totals } = await finishGame(page);
  const leaders = await page.$$eval('#leaders li', (items) => items.map((item) => item.textContent));
  assert.deepEqual(leaders.sort(), [`Ana: ${totals[0]}`, `Tito: ${totals[1]}`]);
});

test('the engine example plays a turn', async () => {
  const prepare = () => {
    let draws = 0;
    crypto.getRandomValues = (numbers) => numbers.map(() => draws++ % 6);
  };
  const page = await visit('/site/examples/engine.html', { prepare });
  await page.click('#roll');
  await press(page, 'Die showing 1');
  assert.equal(await page.$eval('generala-die', (die) => die.held), true);
  await press(page, 'box-escalera');
  assert.deepEqual(await page.$eval('generala-scorecard', (card) => card.cards), [{ escalera: 25 }]);
});

for (const framework of ['react', 'vue']) {
  test(`the ${framework} example hears the game and switches its hints`, async () => {
    const page = await visit(`/site/examples/${framework}.html`);
    await page.locator('#hints').click();
    assert.equal(await page.$eval('generala-game', (game) => game.hints), false);
    const { totals } = await finishGame(page);
    await page.waitForSelector(`output::-p-text(${totals.join(' to ')})`);
  });
}

const rowsOf = (page, id) =>
  page.$$eval(`#${id} tbody tr`, (rows) =>
    rows.map(({ cells }) =>
      [...cells].map((cell) => cell.textContent + (cell.querySelector('[role="img"]')?.ariaLabel ?? '')),
    ),
  );

test('the strategy page computes the known figures, and follows the rules chosen', async () => {
  const page = await visit('/site/rules/');
  await solved(page);
  assert.match(await textOf(page, '#par'), /162\.5/);
  assert.deepEqual((await rowsOf(page, 'odds')).slice(0, 4), [
    ['Escalera', '4.63%', '32.12%'],
    ['Full', '3.86%', '36.29%'],
    ['Poker', '2.01%', '29.08%'],
    ['Generala', '0.08%', '4.60%'],
  ]);
  assert.deepEqual((await rowsOf(page, 'openings')).at(-1), [
    '3-6-6-6-6',
    'Keep 6-6-6-6',
    'Write Poker',
    '10.9',
  ]);
  assert.equal((await rowsOf(page, 'errors')).filter((row) => row[1] === 'Write Poker').length, 1);

  await page.select('[name="rules"]', 'obligada');
  await solved(page);
  assert.match(await textOf(page, '#par'), /76\.2/);
  assert.deepEqual(await rowsOf(page, 'scratches'), []);
});

test('the Spanish page writes its figures in Spanish', async () => {
  const page = await visit('/site/rules/es.html');
  await page.select('[name="rules"]', 'family');
  await solved(page);
  assert.match(await textOf(page, '#par'), /151,9 puntos/);
  assert.equal((await rowsOf(page, 'scratches')).length, 10);
});

test('the rules page remembers the rules, in the other language too', async () => {
  const page = await visit('/site/rules/');
  await page.select('[name="rules"]', 'obligada');
  await page.click('summary');
  await page.locator('[name="full-points"]').fill('33');
  const chosen = () =>
    page.$eval('#rules', ({ elements }) => [elements.rules.value, elements['full-points'].value]);
  await page.reload();
  assert.deepEqual(await chosen(), ['obligada', '33']);
  await page.goto(new URL('es.html', page.url()).href);
  assert.deepEqual(await chosen(), ['obligada', '33']);

  await page.evaluate(() => localStorage.setItem('generala-demo:rules', '{"preset":"none"}'));
  await page.reload();
  assert.deepEqual(await chosen(), ['argentine', '30']);
});

for (const path of ['index.html', 'es.html']) {
  test(`the rules page ${path} does not scroll sideways at 320 px`, async () => {
    const page = await visit(`/site/rules/${path}`, { viewport: { width: 320, height: 568 } });
    await solved(page);
    await page.click('summary');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}
