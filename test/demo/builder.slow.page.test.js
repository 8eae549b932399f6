import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, find, PHONE, press } from '../support/page/browser.js';
import { textOf, useSite } from '../support/page/site.js';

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
    const { daily, dailyStart, timeZone, share, shareName, shareUrl } = element;
    const slots = [...element.children].map(({ slot, textContent }) => [slot, textContent]);
    const { localName, hints, allowUndo, sound, pace, setup, colorScheme, lang } = element;
    const style = getComputedStyle(element);
    const colours = ['table', 'paper', 'accent', 'die'].map((it) =>
      style.getPropertyValue(`--generala-${it}`),
    );
    return {
      localName,
      rules,
      seats,
      hints,
      allowUndo,
      sound,
      pace,
      setup,
      colorScheme,
      lang,
      colours,
      daily,
      dailyStart,
      timeZone,
      share,
      shareName,
      shareUrl,
      slots,
    };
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
  await find(page, '::-p-text(Vuelta 1)');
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

const refuseClipboard = () => {
  navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
};

test('where the clipboard is refused, each button selects what it would have copied', async () => {
  const page = await visit('/site/builder/#rules=family', { prepare: refuseClipboard });
  const selected = () => page.evaluate(() => String(getSelection()));
  await page.click('#copy-link');
  await page.waitForSelector('#copied::-p-text(refused)');
  assert.equal(await selected(), page.url());
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await page.click('#copy');
  await page.waitForSelector('#copied code', { hidden: true });
  assert.equal(await selected(), await snippetOf(page));
});

test('it writes a daily game with its zone, sharing and slots', async () => {
  const page = await openBuilder();
  await page.click('[name="daily"]');
  await page.select('[name="time-zone"]', 'America/Montevideo');
  await page.select('[name="share"]', 'false');
  await page.type('[name="brand"]', 'El País');
  await page.type('[name="result"]', '<b>Chau</b>');
  const { daily, timeZone, share, slots, rules } = await assertBothGiveTheSameTable(page);
  assert.deepEqual([daily, timeZone, share, rules.instantWin], [true, 'America/Montevideo', false, false]);
  assert.deepEqual(slots, [
    ['brand', 'El País'],
    ['result', '<b>Chau</b>'],
  ]);
});

test('a daily game is solo with no hints or undo, until those are chosen', async () => {
  const page = await openBuilder();
  await page.click('[name="daily"]');
  const line = '<generala-game opponent="none" hints="false" allow-undo="false" daily></generala-game>';
  assert.equal(await elementLine(page), line);
  await page.click('[name="daily"]');
  assert.equal(await elementLine(page), '<generala-game></generala-game>');

  const own = { 'daily-start': '2026-12-01', 'share-name': 'La Timba', 'share-url': 'https://example.com/a' };
  const linked = await openBuilder({ daily: true, ...own });
  await linked.click('[name="hints"]');
  const table = await assertBothGiveTheSameTable(linked);
  assert.deepEqual([table.seats.length, table.hints, table.allowUndo], [1, true, false]);
  assert.deepEqual([table.dailyStart, table.shareName, table.shareUrl], Object.values(own));
});

for (const tag of ['generala-game', 'generala-scorepad']) {
  test(`the iframe snippet gives the ${tag} of the preview`, async () => {
    const page = await openBuilder({
      tag,
      embed: 'iframe',
      rules: 'family',
      chance: true,
      daily: true,
      lang: 'es',
      table: '#402060',
      brand: 'Club',
      seat: ':Ñato, h & m',
    });
    const [table, snippet] = [await tableOn(page), await snippetOf(page)];
    assert.match(snippet, /^<iframe [ -~]+><\/iframe>$/);
    assert.match(snippet, / allow="[^"]*screen-wake-lock/);
    const frame = await (await (await visitText(snippet)).$('iframe')).contentFrame();
    assert.deepEqual(await tableOn(frame), table);
    assert.deepEqual([table.localName, table.seats[0].name], [tag, 'Ñato h & m']);
  });
}

for (const [name, choices] of Object.entries({
  default: [],
  tallest: [
    ['chance', true],
    ['daily', true],
    ...['Ana', 'Beto', 'Caro'].map((seat) => ['seat', `:${seat}`]),
  ],
})) {
  test(`the iframe snippet has the height for Roll on the ${name} table, at any width`, async () => {
    const page = await visitText(await snippetOf(await openBuilder([['embed', 'iframe'], ...choices])));
    const frame = await (await page.$('iframe')).contentFrame();
    const roll = await find(frame, '>>> [part~=roll]');
    for (const width of [280, 300, 320, 360, 900]) {
      await page.$eval('iframe', ({ style }, pixels) => (style.width = `${pixels}px`), width);
      await frame.waitForFunction(`innerWidth === ${width}`);
      const spare = await roll.evaluate((button) => innerHeight - button.getBoundingClientRect().bottom);
      assert.ok(spare >= 0, `${-spare} px are cut off at ${width} px`);
    }
  });
}

test('the rules of the Doble are offered, and are in the snippet, only with its box', async () => {
  const page = await openBuilder({ doble: false, 'doble-points': 120 });
  const hidden = () => page.$$eval('[name^=doble-]', (all) => all.map((it) => it.closest('label').hidden));
  assert.deepEqual(await hidden(), [true, true]);
  assert.doesNotMatch(await snippetOf(page), /doble-points/);
  await page.$eval('[name=doble]', (box) => box.click());
  assert.deepEqual(await hidden(), [false, false]);
  assert.match(await snippetOf(page), /doble-points="120"/);
});

for (const name of ['Ñato 🎲', 'Ñato, 🎲']) {
  test(`the snippet for ${name} is ASCII, so it needs no charset`, async () => {
    const page = await openBuilder({ seat: `:${name}`, brand: 'Peña' });
    assert.match(await snippetOf(page), /^[ -~\n]+$/);
    assert.equal((await assertBothGiveTheSameTable(page)).seats[0].name, name);
  });
}

test('two snippets on one page keep their own colours', async () => {
  const first = await snippetOf(await openBuilder({ table: '#402060' }));
  const second = await snippetOf(await openBuilder({ paper: '#ffeeee' }));
  const page = await visitText(`<base href="/site/" /><body>${first}${second}`);
  const colours = await page.$$eval('generala-game', (games) =>
    games.map((game) =>
      ['table', 'paper'].map((it) => getComputedStyle(game).getPropertyValue(`--generala-${it}`)),
    ),
  );
  assert.deepEqual(colours, [
    ['#402060', ''],
    ['', '#ffeeee'],
  ]);
});

for (const tag of ['generala-game', 'generala-scorepad']) {
  test(`the code follows the setup of the ${tag} in the preview, which still follows the form`, async () => {
    const page = await openBuilder({ tag, setup: true });
    await press(page, 'button-add-seat');
    await press(page, 'button-start');
    await page.waitForSelector('.seat:nth-child(3)');
    assert.equal((await assertBothGiveTheSameTable(page)).seats.length, 3);
    await page.bringToFront();
    await page.select('[name="rules"]', 'family');
    assert.equal((await assertBothGiveTheSameTable(page)).rules.doble, false);
  });
}

test('another preset keeps the single rules, says so, and can drop them', async () => {
  const page = await openBuilder('full-points=33');
  await page.select('[name="rules"]', 'family');
  assert.equal(await elementLine(page), '<generala-game rules="family" full-points="33"></generala-game>');
  assert.equal(await textOf(page, '.kept'), 'Your single rules were kept: Full points.');
  await page.click('.drop');
  assert.equal(await elementLine(page), '<generala-game rules="family"></generala-game>');
  assert.equal(await textOf(page, '.kept'), '');
});

test('on a phone the preview stays in sight beside the choices, and can be played full size', async () => {
  const page = await visit('/site/builder/');
  await page.focus('[name="table"]');
  const boxOf = (selector) => page.$eval(selector, (it) => it.getBoundingClientRect().toJSON());
  const [game, control] = [await boxOf('generala-game'), await boxOf('[name="table"]')];
  assert.ok(game.top >= 0 && game.height > 150, JSON.stringify(game));
  assert.ok(game.bottom <= control.top && control.bottom <= PHONE.height, JSON.stringify(control));
  await page.click('#enlarge');
  await press(page, 'roll');
  assert.equal(await page.$eval('generala-game', ({ state }) => state.dice.length), 5);
});

test('its address works without the slash', async () => {
  const page = await visit('/site/builder#rules=family');
  assert.equal(await elementLine(page), '<generala-game rules="family"></generala-game>');
});
