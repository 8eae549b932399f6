import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP } from './helpers.js';
import { textOf, useSite } from './site.js';

const { visit, visitText } = useSite();

const openBuilder = (choices = []) =>
  visit(`/site/builder/#${new URLSearchParams(choices)}`, { viewport: DESKTOP });
const snippetOf = (page) => textOf(page, '#snippet');
const elementLine = async (page) => (await snippetOf(page)).split('\n')[1];

/** All that makes a table what it is, as a visitor would see it. */
const tableOn = (page) =>
  page.$eval('generala-game, generala-scorepad', async (element) => {
    await element.updateComplete;
    const { rules, seats } = element.state;
    const { localName, hints, allowUndo, sound, pace, setup, colorScheme, lang } = element;
    const style = getComputedStyle(element);
    const colours = ['table', 'paper', 'accent', 'die'].map((it) =>
      style.getPropertyValue(`--generala-${it}`),
    );
    return { localName, rules, seats, hints, allowUndo, sound, pace, setup, colorScheme, lang, colours };
  });

/** Checks the snippet in an empty page, and the link in a new tab. */
async function assertBothGiveTheSameTable(builder) {
  const [table, snippet] = [await tableOn(builder), await snippetOf(builder)];
  const link = await builder.$eval('#link', ({ href }) => href);
  const pasted = await visitText(`<base href="/site/" /><body>${snippet}`);
  assert.deepEqual(await tableOn(pasted), table);
  assert.equal(await pasted.$('img, b'), null);
  const restored = await visit(link);
  assert.deepEqual(await tableOn(restored), table);
  assert.equal(await snippetOf(restored), snippet);
  assert.equal(await textOf(restored, '#ignored'), '');
  return table;
}

test('with nothing chosen it writes the two lines', async () => {
  assert.equal(
    await snippetOf(await openBuilder()),
    '<script src="generala.js"></script>\n<generala-game></generala-game>',
  );
});

test('choices made by hand give the same table when pasted, and from the link', async () => {
  const page = await openBuilder();
  await page.select('[name="rules"]', 'puerto-rican');
  await page.click('summary');
  await page.click('[name="chance"]');
  await page.locator('[name="full-points"]').fill('33');
  await page.click('#add-seat');
  await page.keyboard.type('Ñato');
  await page.select('.seat:nth-child(2) select', 'champion');
  await page.select('[name="lang"]', 'pt');
  await page.select('[name="pace"]', 'fast');
  await page.click('[name="hints"]');
  await page.locator('[name="table"]').fill('#402060');

  const { rules, seats, colours, hints } = await assertBothGiveTheSameTable(page);
  assert.deepEqual([rules.fullPoints, rules.chance, rules.doble, hints], [33, true, false, false]);
  assert.deepEqual(seats.slice(1), [
    { name: '', level: 'champion' },
    { name: 'Ñato', level: null },
  ]);
  assert.deepEqual(colours, ['#402060', '', '', '']);
});

test('it finds the shortest way to say a table', async () => {
  const cases = [
    ['rules=family', ' rules="family"'],
    ['rules=family&doble=true&wild-ace=true', ' wild-ace'],
    ['rules=family&doble=true', ''],
    ['generala-points=60&doble-points=120&servida-bonus=10&chance=true', ' rules="high-stakes" chance'],
    ['seat=:', ' opponent="none"'],
    ['seat=:&seat=expert:', ' opponent="expert"'],
    ['seat=:&seat=:', ' players=":, :"'],
  ];
  for (const [choices, attributes] of cases) {
    assert.equal(
      await elementLine(await openBuilder(choices)),
      `<generala-game${attributes}></generala-game>`,
    );
  }
});

test('the pad leaves out what only a game has', async () => {
  const page = await openBuilder('tag=generala-scorepad&pace=fast&seat=:Ana&seat=expert:Tito');
  assert.equal(await elementLine(page), '<generala-scorepad players="Ana, Tito"></generala-scorepad>');
  await assertBothGiveTheSameTable(page);
});

for (const name of ['"><img src=x> & <b>李</b>', 'Ana, la de arriba: </script><img src=x><!--']) {
  test(`the name ${name} stays text`, async () => {
    const page = await openBuilder({ seat: `:${name}` });
    assert.equal(await page.$('img, b'), null);
    assert.deepEqual((await assertBothGiveTheSameTable(page)).seats, [{ name, level: null }]);
  });
}

test('nonsense in a link is named and left out, and the rest is kept', async () => {
  const page = await openBuilder({
    rules: 'family',
    table: 'red; } </style>',
    'full-points': '0',
    lang: '"><b>',
    seat: 'wizard:Ana',
    '<b>x</b>': '1',
  });
  assert.equal(await elementLine(page), '<generala-game rules="family"></generala-game>');
  assert.match(await textOf(page, '#ignored'), /table, full-points, lang, <b>x<\/b>, seat\.$/);
});

test('a number out of range is reported, and stays out of the snippet', async () => {
  const page = await openBuilder();
  await page.click('summary');
  await page.locator('[name="poker-points"]').fill('900');
  assert.match(await textOf(page, '#house .problem'), /Poker points.*1 to 500/);
  assert.equal(await elementLine(page), '<generala-game></generala-game>');
});

test('a game in the preview survives a change of language', async () => {
  const page = await openBuilder('instant-win=false');
  const dice = await page.$eval('generala-game', (game) => game.roll() && game.state.dice);
  await page.select('[name="lang"]', 'es');
  await page.waitForSelector('::-p-text(Vuelta 1)');
  assert.deepEqual(await page.$eval('generala-game', (game) => game.state.dice), dice);
});

test('the copy button puts the snippet on the clipboard', async () => {
  const page = await openBuilder('rules=family');
  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  await page.browserContext().overridePermissions(new URL(page.url()).origin, permissions);
  await page.click('#copy');
  await page.waitForSelector('#copied::-p-text(Copied)');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), await snippetOf(page));
});
