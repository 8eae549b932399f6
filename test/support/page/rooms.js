import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { launchChromium } from '../../../scripts/lib/chromium.mjs';
import { ROOT } from '../../../scripts/lib/project.mjs';
import { serve } from '../../../scripts/lib/serve.mjs';
import { startRelay } from '../node/relay.js';
import { useServers } from '../node/server.js';
import { assertComesToMatch, until } from '../node/until.js';
import { afterGuard, find, PHONE } from './browser.js';

/** A name for loopback that a browser does not take for secure. */
export const INSECURE_HOST = 'home.test';

const SCRIPTS = {
  single: '<script src="/dist/generala.js"></script>',
  lazy: '<script type="module" src="/dist/lazy/generala.js"></script>',
  auto: '<script type="module" src="/dist/lazy/auto.js"></script>',
};

const pageOf = (body, entry) =>
  `<!doctype html><html lang="en"><meta charset="utf-8" /><meta name="viewport" content="width=device-width" />
  <title>Club</title>${SCRIPTS[entry]}<main><h1 hidden>Club</h1>${body}</main></html>`;

/** In the page, before its scripts. */
function listen() {
  window.heard = [];
  for (const type of ['start', 'roll', 'hold', 'score', 'end', 'change', 'error', 'turn', 'share', 'daily'])
    addEventListener(`generala-${type}`, ({ detail }) => window.heard.push({ type, detail }));
  addEventListener('securitypolicyviolation', (event) => reportError(event.violatedDirective));
  Object.defineProperty(window, 'game', { get: () => document.querySelector('generala-game') });
}

/** In the page: plays this seat's turns as they come, with a hold and a second roll in each. */
function autoplay() {
  const boxes = 'ones twos threes fours fives sixes escalera full poker generala doble chance'.split(' ');
  const step = () => {
    const { game } = window;
    const { phase } = game.state;
    if (phase === 'roll1') game.roll();
    if (phase === 'roll2' && game.hold(1, true)) game.roll();
    if (phase === 'roll3' || phase === 'score') boxes.some((box) => game.score(box));
  };
  window.player = setInterval(step, 10);
}

function phoneOf(page, context, requests) {
  const call = (method, ...values) =>
    page.evaluate((name, given) => window.game[name](...given), method, values);
  const state = () => page.evaluate(() => window.game.state);
  const text = (part) =>
    page.evaluate(
      (name) =>
        [window.game, ...window.game.querySelectorAll('*')]
          .flatMap(({ shadowRoot }) => [...(shadowRoot?.querySelectorAll(`[part~="${name}"]`) ?? [])])
          .map((it) => it.innerText)
          .join('\n')
          .replace(/\s+/g, ' ')
          .trim(),
      part,
    );
  return {
    page,
    context,
    requests,
    call,
    state,
    text,
    /** Waits for a state, and gives it. */
    reaches: (isIt, timeout) => until(() => state().then((now) => isIt(now) && now), timeout),
    shows: (part, pattern) => assertComesToMatch(() => text(part), pattern),
    heard: (type) =>
      page.evaluate(
        (wanted) => window.heard.filter((it) => it.type === wanted).map(({ detail }) => detail),
        type,
      ),
    /** What is stored of this browser's seat in a room. */
    ticket: (id) =>
      page.evaluate(
        (room) => JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(`/${room}`))[1]),
        id,
      ),
    autoplay: () => page.evaluate(autoplay),
    stopAutoplay: () => page.evaluate(() => clearInterval(window.player)),
    /** A real click on a part, once it is there. */
    async press(part) {
      await afterGuard();
      const target = await find(page, `>>> [part~="${part}"]`);
      // Puppeteer would not scroll to one that lies under the lobby's footer.
      await target.evaluate((it) => it.scrollIntoView({ block: 'nearest' }));
      await target.click();
    },
    async type(field, typed) {
      await (await find(page, `>>> .${field}`)).click({ count: 3 });
      await page.keyboard.type(typed);
    },
    /** Leaves without the heartbeat that a page sends as it is hidden, which could land after a test's next step. */
    async leaveSilently() {
      await page.evaluate(() =>
        addEventListener('visibilitychange', (event) => event.stopPropagation(), true),
      );
      await page.goto('about:blank');
    },
    async reload() {
      await page.reload();
      return until(() => state().then((now) => now?.room && now));
    },
  };
}

/** Real servers, and a browser in which each phone is a profile of its own. A page that throws fails the test. */
export function useRooms() {
  const servers = useServers();
  const [faults, toClose] = [[], []];
  let browser, site;
  before(async () => {
    const args = [`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, '--no-proxy-server'];
    const policy =
      "default-src 'none'; script-src 'self'; connect-src http://127.0.0.1:*; img-src 'self'; require-trusted-types-for 'script'";
    [browser, site] = await Promise.all([
      launchChromium(args),
      serve(ROOT, { headers: { 'content-security-policy': policy } }),
    ]);
  });
  afterEach(async () => {
    await Promise.all(toClose.splice(0).map((open) => open.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    site.close();
    await browser.close();
  });

  /** With `beside`, another window of that phone's profile. */
  async function visit(address, { beside, viewport = PHONE, isTab } = {}) {
    const context = beside?.context ?? (await browser.createBrowserContext());
    if (!beside) toClose.push(context);
    const page = await context.newPage(isTab ? {} : { type: 'window' });
    const requests = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => requests.push(request.url()));
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(listen);
    await page.goto(address);
    await page.waitForFunction(() => (window.game ?? document.querySelector('generala-ranking')).hasUpdated, {
      polling: 20,
    });
    return phoneOf(page, context, requests);
  }

  function visitBody(body, { entry = 'single', query = '', host = '127.0.0.1', ...options } = {}) {
    const path = `/page-${site.pages.size}.html`;
    site.pages.set(path, pageOf(body, entry));
    return visit(site.url.replace('127.0.0.1', host) + path + query, options);
  }

  /** A page whose game has this server. `instant-win` is off, so that no game ends early by chance. */
  function phone(server, { attributes = '', before = '', inside = '', ...options } = {}) {
    const all = `${attributes} ${server ? `server="${server.url}"` : ''} pace="instant" instant-win="false"`;
    return visitBody(`${before}<generala-game ${all}>${inside}</generala-game>`, options);
  }

  /** A phone for each name, all in one lobby. */
  async function lobby(server, names = ['Ana', 'Beto'], options = {}) {
    const phones = [];
    let id;
    for (const name of names) {
      const each = await phone(server, options);
      if (id) await each.call('joinRoom', id, name);
      else id = await each.call('openRoom', name);
      phones.push(each);
    }
    return { id, phones };
  }

  async function game(...table) {
    const { id, phones } = await lobby(...table);
    await phones[0].call('startRoom');
    for (const each of phones) await each.reaches(({ room }) => room.status === 'playing');
    return { id, phones };
  }

  async function relayTo(server) {
    const relay = await startRelay(server.url);
    toClose.push(relay);
    return relay;
  }

  /** A game of two that is not over until the second, who has no browser, has played their last turn. */
  async function gameAtLastTurn(server, options, through = server) {
    const ana = await phone(through, options);
    const id = await ana.call('openRoom', 'Ana');
    const { token } = await server.join(id, 'Beto');
    await ana.reaches(({ seats }) => seats.length === 2);
    await ana.call('startRoom');
    const tokens = [(await ana.ticket(id)).seat.token, token];
    const isLastTurn = ({ record }) => record.turns.length === 21 && record.turns.at(-1).box;
    const room = await server.playOn({ room: await server.read(id), tokens }, isLastTurn);
    await ana.reaches(({ round, seat }) => round === 11 && seat === 1);
    return { id, ana, tokens, finish: () => server.playOn({ room, tokens }) };
  }

  return { ...servers, gameAtLastTurn, visit, visitBody, phone, lobby, game, relayTo };
}

export async function playToTheEnd(phones) {
  for (const phone of phones) await phone.autoplay();
  const ends = await Promise.all(phones.map((phone) => phone.reaches(({ result }) => result, 180_000)));
  for (const phone of phones) await phone.stopAutoplay();
  return ends;
}

/** Rematch ignores presses until the result has been on the screen this long. */
export const RESULT_SEEN_MS = 1000;
