import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { readFixture } from '../support/node/files.js';
import { DESKTOP, find, stateOf } from '../support/page/browser.js';
import { block, useWordPress, widgetsOn } from '../support/page/wordpress.js';

const { site, visit } = useWordPress();

const ROLL = '>>> [part~="roll"]';
const lang = 'en-US';

const htmlOf = async (address) => (await fetch(new URL(address, site.url))).text();

const setOption = (name, value) => site.php('update_option(...$input);', [name, value]);

const published = async (content, options) => visit(await site.publish(content, 'author'), options);

/** Publishes each text of `cases` as an author, in one post, and compares the attributes that come of it. */
async function assertRead(cases) {
  const page = await published(cases.map(([text]) => text).join('\n\n'), { javaScript: false });
  assert.deepEqual(
    await widgetsOn(page),
    cases.map(([, attributes]) => ({ lang, ...attributes })),
  );
  return page;
}

describe('a shortcode', () => {
  test('takes the element’s attributes and colours', async () => {
    const page = await assertRead([
      ['[generala]', {}],
      ['[generala rules="family" daily]', { rules: 'family', daily: '' }],
      [
        '[generala Full_Points=33 hints=off lang=pt seed="a b=c"]',
        { 'full-points': '33', hints: 'off', lang: 'pt', seed: 'a b=c' },
      ],
      [
        '[generala table="23395d" die="rgb(200 0 0)"]',
        { style: '--generala-table: #23395d; --generala-die: rgb(200 0 0)' },
      ],
      ['[generala rules="family"\nchance]', { rules: 'family', chance: '' }],
      ['[generala element="scorepad" opponent="expert" setup]', { setup: '' }],
    ]);
    assert.equal((await page.$$('generala-scorepad')).length, 1);
  });

  test('reads curled quotes, and keeps those within a value', () =>
    assertRead([
      [
        '[generala full-points=”33″ rules=“wild ace” daily]',
        { 'full-points': '33', rules: 'wild ace', daily: '' },
      ],
      [
        "[generala players=”Ana Paz, Beto Paz, O'Hara, de Luca” chance]",
        { players: "Ana Paz, Beto Paz, O'Hara, de Luca", chance: '' },
      ],
      [
        '[generala players=&#8221;Ana, Beto 2&#8243; seed=&quot;a b&quot;]',
        { players: 'Ana, Beto 2', seed: 'a b' },
      ],
      [
        '[generala players=»Ana, Beto» seed=’a b’ rules="family” id=&nbsp;»g&nbsp;»]',
        { players: 'Ana, Beto', seed: 'a b', rules: 'family', id: 'g' },
      ],
      ['[generala players=”Ana “Negra” Paz, D’Elía”]', { players: 'Ana “Negra” Paz, D’Elía' }],
      [
        '[generala players="“Tito”, Ana “Negra”" rules=”family”]',
        { players: '“Tito”, Ana “Negra”', rules: 'family' },
      ],
    ]));

  test('tells authors, and no visitor, what it ignored', async () => {
    const address = await site.publish(
      '[generala rule="family" table="url(a)" daily] [[generala rules=”family”]]',
    );
    const note = /Generala ignored these settings: rule, table\./;
    assert.match(await (await visit(address, { user: 'author' })).content(), note);
    const html = await htmlOf(address);
    assert.doesNotMatch(html, note);
    assert.equal(html.match(/<generala-game/g).length, 1);
  });

  test('works as the manual shows it', async () => {
    const examples = readFileSync(inProject('docs/wordpress.md'), 'utf8').match(/^\[generala.*\]$/gm);
    const page = await visit(await site.publish(examples.join('\n\n')), { user: 'author' });
    assert.equal((await widgetsOn(page)).length, examples.length);
    assert.doesNotMatch(await page.content(), /Generala ignored/);
    await find(page, ROLL);
    assert.equal((await stateOf(page)).rules.doble, false);
  });
});

test('stored blocks give their elements', async () => {
  assert.deepEqual(await widgetsOn(await published(readFixture('wordpress-v1.html'))), [
    {
      lang: 'es',
      rules: 'family',
      players: 'Ana & Co, Tito:expert',
      daily: 'on',
      hints: 'off',
      'full-points': '33',
      style: '--generala-table: #23395d',
    },
    { lang, players: 'Ana, Beto' },
  ]);
});

describe('an author', () => {
  test('cannot name a script, a server or a file', async () => {
    const refused = [
      ...[
        'server',
        'SERVER',
        'ser_ver',
        'user-token',
        'data-sign-in',
        'src',
        'is',
        'onclick',
        'style',
        'font',
        'room',
      ].map((name) => [name, '/named']),
      ['element', 'script'],
      ['element', 'game server=/named'],
      ['room', '../../named'],
      ['table', 'url(/named)'],
      ['table', 'red; background: url(/named)'],
      ['table', 'var(--named)'],
      ['table', 'rgb(0 0 0) url(/named)'],
      ['table', 'u\\72l(/named)'],
    ];
    const page = await assertRead([
      ...refused.flatMap(([name, value]) => [
        [`[generala ${name}="${value}"]`, {}],
        [`[generala ${name}=”${value}”]`, {}],
        [block({ [name]: value }), {}],
      ]),
      [block({ players: { server: '/named' }, style: { color: { background: 'url(/named)' } } }), {}],
      [
        '[generala "server=/named"]<generala-game server="/named"></generala-game><script src="/named"></script>',
        {},
      ],
    ]);
    assert.doesNotMatch(await page.content(), /named/);
  });

  test('writes text that stays text', async () => {
    const texts = [
      '" server="/named',
      "' onfocus='named()",
      '"><b>Ana</b>',
      'A & B',
      '[generala] [gallery]',
      '$1 %s',
    ];
    await assertRead([
      ...texts.map((players) => [block({ players }), { players }]),
      [`[generala players='" server="/named']`, { players: '" server="/named' }],
      ['[generala players="Ana [2&#93;"]', { players: 'Ana [2]' }],
      ['[generala players=”a" onfocus”]', { players: 'a" onfocus' }],
      ['[generala players="&quot;&gt;&lt;script&gt;"]', { players: '"><script>' }],
    ]);
  });
});

describe('the script', () => {
  const scriptsIn = (html) => html.match(/<script type="module" src=\S+generala\/widget/g)?.length ?? 0;

  test('is loaded once for several games, and not by other pages or by excerpts', async () => {
    const plain = await site.publish('No game.');
    const games = await site.publish(
      `${block()}\n\n[generala]\n\n<!-- wp:group --><div>${block()}</div><!-- /wp:group -->Friday`,
    );
    assert.equal(scriptsIn(await htmlOf(games)), 1);
    assert.doesNotMatch(await htmlOf(plain), /generala/);
    const excerpts = await htmlOf('/?s=Friday');
    assert.ok(excerpts.includes(games));
    assert.doesNotMatch(excerpts, /generala/);
  });

  test('is a module in an older theme too, while an inline script beside it is not', async () => {
    const tags = (type) =>
      `<script type="text/javascript">ready()</script><script type="${type}" src="a"></script>`;
    const filtered = await site.php(
      "return apply_filters('script_loader_tag', $input, 'generala', 'a');",
      tags('text/javascript'),
    );
    assert.equal(filtered, tags('module'));
  });

  test('is left out of feeds, which link to the post', async () => {
    const address = await site.publish(`${block()}\n\n[generala]`);
    const feed = await htmlOf('/?feed=rss2');
    assert.equal(feed.split(`<a href="${address}">Play Generala</a>`).length, 3);
    assert.doesNotMatch(feed, /<generala-|plugins\/generala/);
  });

  const insert = (post) =>
    site.php('kses_remove_filters(); return wp_insert_post($input + ["post_status" => "publish"]);', post);

  test('comes with a reusable block', async () => {
    const ref = await insert({ post_type: 'wp_block', post_content: block() });
    await find(await published(`<!-- wp:block {"ref":${ref}} /-->`), ROLL);
  });

  test('comes with a part of a block theme', async (t) => {
    const id = await insert({
      post_type: 'wp_template_part',
      post_name: 'footer',
      post_content: `${block()}[generala]`,
    });
    await site.php("wp_set_object_terms($input, get_stylesheet(), 'wp_theme');", id);
    t.after(() => site.php('wp_delete_post($input, true);', id));
    const page = await published('No game.', { viewport: DESKTOP });
    assert.equal((await widgetsOn(page)).length, 2);
    await find(page, ROLL);
  });

  const useTheme = (name) => site.php('switch_theme($input);', name);

  for (const theme of ['twentytwentythree', 'twentytwentyone']) {
    test(`has its place held in ${theme}`, async (t) => {
      await useTheme(theme);
      t.after(() => useTheme('twentytwentythree'));
      const address = await site.publish(block());
      const html = await htmlOf(address);
      assert.match(html, /generala\/style\.css.*<generala-game/s);
      const heightOn = (page) => page.$eval('.wp-block-generala-game', ({ offsetHeight }) => offsetHeight);
      const held = await heightOn(await visit(address, { javaScript: false }));
      const page = await visit(address);
      await find(page, ROLL);
      const drawn = await heightOn(page);
      assert.ok(Math.abs(drawn - held) <= 24, `It went from ${held} to ${drawn}.`);
    });
  }

  test('comes with the widgets of a classic theme', async (t) => {
    await useTheme('twentytwentyone');
    t.after(() => useTheme('twentytwentythree'));
    const address = await site.publish('No game.');
    await htmlOf(address);
    await setOption('widget_block', { 2: { content: block({ rules: 'family' }) } });
    await setOption('widget_text', { 2: { text: '[generala daily]', filter: true, visual: true } });
    await setOption('sidebars_widgets', { 'sidebar-1': ['block-2', 'text-2'], array_version: 3 });
    const page = await visit(address, { viewport: DESKTOP });
    assert.deepEqual(await widgetsOn(page), [
      { lang, rules: 'family' },
      { lang, daily: '' },
    ]);
    await (await page.$('generala-game')).scrollIntoView();
    await find(page, ROLL);
  });
});

test('the game follows the site’s language, and speaks English where it lacks that', async (t) => {
  t.after(() => setOption('WPLANG', ''));
  // WordPress takes only a language that it has a file for.
  await site.php("copy(WP_LANG_DIR . '/es_ES.mo', WP_LANG_DIR . '/es_AR.mo');");
  const address = await site.publish('[generala]');
  for (const [locale, roll] of [
    ['es_AR', /Tirar/],
    ['pt_BR', /Jogar/],
    ['de_DE', /Roll/],
  ]) {
    await setOption('WPLANG', locale);
    const page = await visit(address);
    assert.deepEqual(await widgetsOn(page), [{ lang: locale.replace('_', '-') }]);
    assert.match(await (await find(page, ROLL)).evaluate(({ textContent }) => textContent), roll);
  }
});

describe('the settings page', () => {
  const SETTINGS = '/wp-admin/options-general.php?page=generala';

  test('is closed to authors', async () => {
    assert.match(await (await visit(SETTINGS, { user: 'author' })).content(), /not allowed/);
  });

  test('gives games a full address or a path, and keeps it when the next is bad', async () => {
    const post = await site.publish('[generala] [generala element="scorepad"]');
    const page = await visit(SETTINGS, { user: 'admin', viewport: DESKTOP });
    async function save(text) {
      await page.$eval('#generala_server', (input, value) => (input.value = value), text);
      await Promise.all([page.waitForNavigation(), page.click('#submit')]);
      const notice = await page.$eval('.settings-error', ({ textContent }) => textContent);
      return [notice.trim(), (await htmlOf(post)).match(/ server="[^"]*"/g)?.join()];
    }
    assert.equal((await save(` ${site.url}/rooms/ `))[1], ` server="${site.url}/rooms"`);
    assert.equal((await save(''))[1], undefined);
    assert.equal((await save('/generala'))[1], ' server="/generala"');
    for (const bad of ['rooms.example.com', '//127.0.0.1', 'https://a:b@127.0.0.1', '/a?<b>']) {
      const [notice, server] = await save(bad);
      assert.ok(notice.startsWith(`“${bad}” was not saved.`), notice);
      assert.equal(server, ' server="/generala"');
    }
    await find(await visit(post), '>>> [part~="button-invite"]');
  });
});

test('deleting the plugin removes its settings', async () => {
  const settings = { generala_server: '/generala', generala_user_secret: 'secret', generala_public_names: 1 };
  for (const [name, value] of Object.entries(settings)) await setOption(name, value);
  await site.php("deactivate_plugins('generala/generala.php');");
  assert.equal(await site.php("return delete_plugins(['generala/generala.php']);"), true);
  assert.deepEqual(await site.php("return array_map('get_option', $input);", Object.keys(settings)), [
    false,
    false,
    false,
  ]);
});
