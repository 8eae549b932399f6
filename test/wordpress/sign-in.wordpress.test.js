import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { leaguesOn } from '../support/node/leagues.js';
import { USER_SECRET, useRankedServers } from '../support/node/ranked.js';
import { until } from '../support/node/until.js';
import { DESKTOP, find, press } from '../support/page/browser.js';
import { openLeagues, showsMembers, valueIn } from '../support/page/leagues.js';
import { block, useWordPress } from '../support/page/wordpress.js';

const { site, visit } = useWordPress();
const { start, clock, database } = useRankedServers();

const SETTINGS = '/wp-admin/options-general.php?page=generala';
const SIGN_IN = '/wp-admin/admin-ajax.php?action=generala_user_token';

const setOptions = (options) =>
  site.php('foreach ($input as $name => $value) update_option($name, $value);', options);

/** A server that the site signs its users in to. */
async function connect() {
  clock.set(Date.now());
  const server = await start();
  await setOptions({
    generala_server: server.url,
    generala_user_secret: USER_SECRET,
    generala_public_names: 0,
  });
  return server;
}

const tokenOf = (login) => site.php("return Generala\\user_token(get_user_by('login', $input)->ID);", login);
const claimsOf = (token) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));
const storedPlayers = () => database.query('select user_hash from generala_players');

async function roll(page) {
  await until(() =>
    page.$eval('generala-game', ({ state }) => state?.daily?.ranked && state.phase === 'roll1'),
  );
  await press(page, 'roll');
}

const tokenOn = (page) => page.$eval('generala-game', (game) => game.userToken());

test('a user plays as themselves on any device, from a page that is the same for everyone', async () => {
  const server = await connect();
  const address = await site.publish(block({ daily: true, ranked: true }), 'author');
  const page = await visit(address, { user: 'author' });
  await roll(page);
  const token = await tokenOf('author');
  const { record } = await until(() => server.tryOf(token).then((game) => game.version && game));
  assert.deepEqual(
    (await storedPlayers()).map(({ user_hash }) => user_hash !== null),
    [true],
  );

  const other = await visit(address, { user: 'author' });
  const dice = () => other.$eval('generala-game', ({ state }) => state?.dice?.join());
  await until(async () => (await dice()) === record.turns[0].throws[0].dice.join());

  const html = await page.evaluate(async () => (await fetch(location.href)).text());
  const gameIn = (text) => /<generala-game.*?>/.exec(text)[0];
  assert.equal(gameIn(html), gameIn(await (await fetch(address)).text()));
  assert.doesNotMatch(html + (await page.content()), new RegExp(`eyJ|${USER_SECRET}`));

  await roll(await visit(address));
  await until(async () => (await storedPlayers()).some(({ user_hash }) => user_hash === null));
});

test('a ranking on a page with no game marks the user’s own row', async () => {
  const server = await connect();
  const token = await tokenOf('author');
  await server.playTry(token);
  const page = await visit(await site.publish('[generala element="ranking"]'), { user: 'author' });
  const own = await find(page, '>>> [part~="ranking-own"]');
  assert.ok(
    (await own.evaluate(({ textContent }) => textContent)).includes((await server.profile(token)).name),
  );
});

test('logging out in another tab takes the user’s league off the screen', async () => {
  const server = await connect();
  await leaguesOn(server).found(await tokenOf('author'), 'Los Pérez', 'Ana');
  const page = await visit(await site.publish('[generala daily ranked]'), { user: 'author' });
  await showsMembers(await openLeagues({ page }), 'Ana');
  const tab = await page.browserContext().newPage();
  await tab.goto(`${site.url}/wp-login.php?action=logout`);
  await Promise.all([tab.waitForNavigation(), tab.click('a[href*="_wpnonce"]')]);
  await page.bringToFront();
  assert.equal(await valueIn({ page }, 'member-name'), '');
  assert.doesNotMatch(await page.$eval('generala-game', (game) => game.shadowRoot.textContent), /Ana|Pérez/);
});

test('a game that a script adds later knows whom to ask before its first update', async () => {
  await connect();
  const page = await visit(await site.publish('[generala daily ranked]'), { user: 'author' });
  await find(page, '>>> [part~="roll"]');
  const atFirstUpdate = await page.$eval('generala-game', (first) => {
    first.insertAdjacentHTML('afterend', first.outerHTML);
    const game = first.nextElementSibling;
    return new Promise((resolve) => game.addController({ hostUpdate: () => resolve(typeof game.userToken) }));
  });
  assert.equal(atFirstUpdate, 'function');
});

test('a token goes only to a POST from the site’s own page, and into no cache', async () => {
  await connect();
  const page = await visit('/', { user: 'author' });
  const cookie = (await page.browserContext().cookies())
    .map(({ name, value }) => `${name}=${value}`)
    .join('; ');
  async function ask(method, headers) {
    const response = await fetch(site.url + SIGN_IN, { method, headers });
    assert.match(response.headers.get('cache-control'), /no-store/);
    return [response.status, (await response.json()).token];
  }
  const [status, token] = await ask('POST', { cookie, origin: site.url });
  assert.equal(status, 200);
  assert.match(claimsOf(token).sub, /^[\da-f-]{36}:2$/);
  assert.deepEqual(await ask('POST', { origin: site.url }), [200, null]);
  assert.deepEqual(await ask('GET', { cookie, origin: site.url }), [403, undefined]);
  assert.deepEqual(await ask('POST', { cookie }), [403, undefined]);
  for (const origin of ['http://127.0.0.1:1', 'null', `${site.url}.example`])
    assert.deepEqual(await ask('POST', { cookie, origin }), [403, undefined]);
});

test('the settings keep the secret without showing it, and names are public only when asked', async () => {
  const server = await connect();
  await setOptions({ generala_user_secret: '' });
  await site.php("wp_update_user(['ID' => 2, 'display_name' => 'Ana & Co']);");
  const address = await site.publish('[generala daily ranked]');
  const page = await visit(SETTINGS, { user: 'admin', viewport: DESKTOP });
  async function save(secret, ticked) {
    await page.type('#generala_user_secret', secret);
    if (ticked) await page.click(ticked);
    await Promise.all([page.waitForNavigation(), page.click('#submit')]);
    assert.ok(!(await page.content()).includes(USER_SECRET));
    return site.php('return Generala\\user_secret();');
  }
  assert.equal(await save(` ${USER_SECRET} `), USER_SECRET);
  const author = await visit(address, { user: 'author' });
  assert.equal(claimsOf(await tokenOn(author)).name, undefined);
  assert.equal(await save('too short'), USER_SECRET);
  assert.match(await page.content(), /at least 32 characters/);
  assert.equal(await save('', '#generala_public_names'), USER_SECRET);
  assert.equal((await server.profile(await tokenOn(author))).name, 'Ana & Co');

  const editor = await visit('/wp-admin/post-new.php', { user: 'author' });
  assert.ok(!(await editor.content()).includes(USER_SECRET));
  assert.equal(await save('', '[name="generala_remove_secret"]'), '');
  assert.equal(await tokenOn(author), null);
  assert.doesNotMatch(await (await fetch(address)).text(), /sign-in/);
});

test('a constant in wp-config.php outranks the setting', async (t) => {
  const server = await connect();
  await setOptions({ generala_user_secret: 'an older secret, which the server does not know' });
  const path = await site.php("return ABSPATH . 'wp-config.php';");
  const config = readFileSync(path, 'utf8');
  t.after(() => writeFileSync(path, config));
  writeFileSync(path, config.replace('<?php', `<?php define('GENERALA_USER_SECRET', '${USER_SECRET}');`));
  await server.profile(await tokenOf('author'));
});

/** Makes a user who is a player on the server, and gives their id. */
async function addReader(server, login) {
  const user = { user_login: login, user_pass: 'a password', user_email: `${login}@example.com` };
  const id = await site.php('return wp_insert_user($input);', user);
  await server.playTry(await tokenOf(login), { moves: 1 });
  assert.equal((await storedPlayers()).length, 1);
  return id;
}

test('erasing a user’s personal data erases their player, or says that it could not', async () => {
  const server = await connect();
  await addReader(server, 'erased');
  const erase = () =>
    site.php(
      "return apply_filters('wp_privacy_personal_data_erasers', [])['generala']['callback']($input, 1);",
      'erased@example.com',
    );
  await setOptions({ generala_user_secret: 'an older secret, which the server does not know' });
  const { items_retained, messages } = await erase();
  assert.equal(items_retained, true);
  assert.match(messages[0], /did not erase .* not made with USER_SECRET/);
  await setOptions({ generala_user_secret: USER_SECRET });
  assert.deepEqual(await erase(), { items_removed: true, items_retained: false, messages: [], done: true });
  assert.deepEqual(await storedPlayers(), []);
});

test('deleting a user erases their player, later if the server is down', async () => {
  const server = await connect();
  const id = await addReader(server, 'deleted');
  /** Runs the plugin's events as WordPress's cron would when they are due, and gives how many there were. */
  const runEvents = () =>
    site.php(`$count = 0;
      foreach (_get_cron_array() as $time => $hooks) foreach ($hooks['generala_erase_player'] ?? [] as $event) {
        wp_unschedule_event($time, 'generala_erase_player', $event['args']);
        do_action_ref_array('generala_erase_player', $event['args']);
        $count++;
      }
      return $count;`);
  await server.stop();
  await site.php('wp_delete_user($input);', id);
  assert.equal(await runEvents(), 1);
  await server.restart();
  assert.equal(await runEvents(), 1);
  assert.deepEqual(await storedPlayers(), []);
  assert.equal(await runEvents(), 0);
});

test('a server that is given as a path is reached from PHP at the site’s own host', async () => {
  await setOptions({ generala_server: '/generala-server' });
  assert.equal(await site.php('return Generala\\full_server_address();'), `${site.url}/generala-server`);
});
