import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchChromium } from '../../../scripts/lib/chromium.mjs';
import { assertComesToMatch, until } from '../node/until.js';
import { PHONE } from './browser.js';

/** Longer than the guard against a late second tap. */
const PAUSE_MS = 720;

const SHOWN = 'main > :is(generala-game, generala-scorepad):not([hidden])';

/** In the page: the browser's own `subscribe` would call a real push service. */
function stubSubscribe(json) {
  window.subscribed = [];
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.subscribed.push(applicationServerKey);
    return { toJSON: () => json };
  };
}

function appOn(page, context) {
  const inShown = (work, ...values) => page.$eval(SHOWN, work, ...values);
  const textOf = (selector) =>
    page.$$eval(selector, (all) =>
      all
        .filter((it) => it.checkVisibility())
        .map((it) => it.innerText)
        .join(' ')
        .replace(/\s+/g, ' '),
    );
  async function click(selector) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const visible = async () => {
      for (const each of await page.$$(selector)) if (await each.isVisible()) return each;
    };
    await (await until(visible)).click();
  }
  const selectorOf = (name) => (name.startsWith('#') ? name : `>>> [part~="${name}"]`);
  return {
    page,
    context,
    inShown,
    state: () => inShown((widget) => widget.state),
    /** `#play` is a button of the first screen, and any other name is a part. */
    press: (name) => click(selectorOf(name)),
    shows: (name, pattern) => assertComesToMatch(() => textOf(selectorOf(name)).catch(() => ''), pattern),
    type: (field, text) => click(`>>> .${field}`).then(() => page.keyboard.type(text)),
    back: () => page.evaluate(() => history.back()),
    installed: () =>
      until(() =>
        page.evaluate(() => navigator.serviceWorker.controller?.state === 'activated').catch(() => false),
      ),
    notifications: () =>
      page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(
          ({ title, body }) => `${title} | ${body}`,
        ),
      ),
    /** Hands a push message to the service worker, as the browser would. */
    async deliver(message) {
      const session = await page.createCDPSession();
      const found = new Promise((resolve) =>
        session.on(
          'ServiceWorker.workerRegistrationUpdated',
          ({ registrations: [first] }) => first && resolve(first),
        ),
      );
      await session.send('ServiceWorker.enable');
      const { registrationId } = await found;
      const { origin } = new URL(page.url());
      await session.send('ServiceWorker.deliverPushMessage', {
        origin,
        registrationId,
        data: JSON.stringify(message),
      });
      await session.detach();
    },
  };
}

/** A browser in which each phone that opens the app is a profile of its own. A page that throws fails the test. */
export function useApp() {
  const [faults, toClose] = [[], []];
  let browser;
  before(async () => (browser = await launchChromium()));
  afterEach(async () => {
    for (const open of toClose.splice(0).reverse()) await open.close();
    assert.deepEqual(faults.splice(0), []);
  });
  after(() => browser.close());

  /** `beside` opens it in that phone's profile. The other profiles are private ones, in which nothing installs. */
  return async function open(
    address,
    { beside, isPublic, viewport = PHONE, language, subscription, prepare } = {},
  ) {
    const context =
      beside?.context ?? (isPublic ? browser.defaultBrowserContext() : await browser.createBrowserContext());
    const page = await context.newPage({ type: 'window' });
    toClose.push(beside || isPublic ? page : context);
    page.on('pageerror', (error) => faults.push(error.message));
    await page.setViewport(viewport);
    if (language)
      await page._client().send('Emulation.setUserAgentOverride', {
        userAgent: await browser.userAgent(),
        acceptLanguage: language,
      });
    if (subscription) {
      await context.overridePermissions(new URL(address).origin, ['notifications']);
      await page.evaluateOnNewDocument(stubSubscribe, subscription.json);
    }
    await prepare?.(page);
    await page.goto(address);
    // An update may load the page again meanwhile.
    await until(() => page.$('nav button').catch(() => false));
    return appOn(page, context);
  };
}
