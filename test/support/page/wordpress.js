import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchChromium } from '../../../scripts/lib/chromium.mjs';
import { PASSWORD, startWordPress } from '../../../scripts/lib/wordpress.mjs';
import { PHONE } from './browser.js';

const escapeSign = (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`;

/** A block as a post stores it. */
export const block = (attributes = {}) =>
  `<!-- wp:generala/game ${JSON.stringify(attributes).replace(/[<>&]|-(?=-)/g, escapeSign)} /-->`;

/** WordPress's admin pages show pictures from its own hosts, so no name resolves. */
const LOOPBACK_ONLY = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

const ADD_AUTHOR = `
  $id = wp_insert_user(['user_login' => 'author', 'user_pass' => $input, 'role' => 'author']);
  $preferences = ['core/edit-post' => ['welcomeGuide' => false], 'core/edit-site' => ['welcomeGuide' => false]];
  foreach ([1, $id] as $user) update_user_meta($user, 'wp_persisted_preferences', $preferences);`;

/**
 * Starts WordPress, with the users `admin` and `author`, and Chromium for the tests of one file. A test fails if a
 * page throws or misses a file of the plugin, or if PHP logs anything about the plugin.
 */
export function useWordPress() {
  const site = {};
  const contexts = [];
  const faults = [];
  let browser;

  before(async () => {
    Object.assign(site, await startWordPress());
    await site.php(ADD_AUTHOR, PASSWORD);
    browser = await launchChromium(LOOPBACK_ONLY);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(
      [...faults.splice(0), ...site.log().filter((line) => /plugins\/generala|Fatal|incorrectly/.test(line))],
      [],
    );
  });
  after(() => Promise.all([browser?.close(), site.stop?.()]));

  /** Opens an address in a new browser profile, as a visitor or as a user. */
  async function visit(address, { user, viewport = PHONE, javaScript = true } = {}) {
    contexts.push(await browser.createBrowserContext());
    const page = await contexts.at(-1).newPage();
    page.setDefaultTimeout(90_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => {
      if (response.status() >= 400 && response.url().includes('plugins/generala'))
        faults.push(response.url());
    });
    await page.setViewport(viewport);
    await page.setJavaScriptEnabled(javaScript);
    if (user) {
      const body = new URLSearchParams({ log: user, pwd: PASSWORD });
      const { headers } = await fetch(`${site.url}/wp-login.php`, {
        method: 'POST',
        body,
        redirect: 'manual',
      });
      const cookies = headers.getSetCookie().map((cookie) => cookie.split(/[=;]/));
      await contexts
        .at(-1)
        .setCookie(...cookies.map(([name, value]) => ({ name, value, domain: '127.0.0.1' })));
    }
    await page.goto(new URL(address, site.url).href);
    return page;
  }

  return { site, visit };
}

/** The attributes of each game, pad and ranking on a page. */
export const widgetsOn = (page) =>
  page.$$eval('generala-game, generala-scorepad, generala-ranking', (widgets) =>
    widgets.map(({ attributes }) =>
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    ),
  );
