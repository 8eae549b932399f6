import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import { hostPage, launchChromium, scriptDice } from '../../../scripts/lib/chromium.mjs';
import { inProject, ROOT } from '../../../scripts/lib/project.mjs';
import { serve } from '../../../scripts/lib/serve.mjs';
import { until } from '../node/until.js';

export { playTurns, scriptDice } from '../../../scripts/lib/chromium.mjs';

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

/** What a page puts inside a game to lay it out itself. */
export const OWN_LAYOUT = `<div slot="layout">
  <generala-status></generala-status><generala-dice></generala-dice>
  <generala-button action="roll"></generala-button>
  <generala-scorecard></generala-scorecard><generala-result></generala-result>
</div>`;

/** A page that loads the lazy entry, or another script of its folder. */
export const lazyPage = (body, script = 'generala.js') =>
  `<!doctype html><meta name="viewport" content="width=device-width" />
  <script type="module" src="/dist/lazy/${script}"></script>${body}`;

/**
 * Serves a folder to Chromium for the tests of one file. Each test starts with empty storage, and fails if a
 * page throws, logs an error, misses a file or asks another host for anything.
 */
export function useBrowser(folder = ROOT) {
  let browser, server, context;
  const faults = [];

  before(async () => {
    [browser, server] = await Promise.all([launchChromium(), serve(folder)]);
  });
  afterEach(async () => {
    await context?.close();
    context = undefined;
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    server.close();
    await browser.close();
  });

  /** `intercept(url)` sees each request. It may give `'fail'`, which is then no fault, or a promise to hold it back. */
  async function visit(address, { viewport = PHONE, media = {}, prepare, intercept } = {}) {
    context ??= await browser.createBrowserContext();
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    const failed = new Set();
    page.on('console', (message) => {
      if (message.type() === 'error' && !failed.has(message.location().url)) faults.push(message.text());
    });
    page.on('request', (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !url.startsWith(server.url)) faults.push(`a request for ${url}`);
    });
    if (intercept) {
      await page.setRequestInterception(true);
      page.on('request', async (request) => {
        if ((await intercept(request.url())) !== 'fail') return request.continue();
        failed.add(request.url());
        return request.abort();
      });
    }
    await page.setViewport(viewport);
    await emulate(page, media);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(new URL(address, server.url).href);
    return page;
  }

  function visitText(text, options) {
    const path = `/page-${server.pages.size}.html`;
    server.pages.set(path, text);
    return visit(path, options);
  }

  return { visit, visitText, host: (body, options) => visitText(hostPage(body), options) };
}

/** Puppeteer's own method refuses `forced-colors`. */
export async function emulate(page, media) {
  const features = Object.entries(media).map(([name, value]) => ({ name, value }));
  await page._client().send('Emulation.setEmulatedMedia', { features });
}

/** Waits until no die is in the air. */
export const landed = (page) => until(async () => !(await page.$('>>> .turning')));

export const stateOf = (page, tag = 'generala-game') => page.$eval(tag, (element) => element.state);

/** Longer than the guard against double taps. */
export const afterGuard = () => new Promise((resolve) => setTimeout(resolve, 310));

/** Waits for an element. Puppeteer's own wait misses a change inside a shadow root. */
export const find = (page, selector) => until(() => page.$(selector));

/** In the page: whether the menu has an item of this part or text, and is closed but can be opened. */
function isInClosedMenu(menu, name) {
  const has = (holder) =>
    [...holder.querySelectorAll('button')].some(
      (each) => each.part.contains(name) || each.textContent.trim() === name,
    );
  return menu.hidden && !menu.closest('[inert]') && has(menu);
}

async function showIfInMenu(page, name) {
  const menu = await page.$('>>> [part="menu"]');
  if (await menu?.evaluate(isInClosedMenu, name)) await page.locator('>>> [part~="button-menu"]').click();
}

/** A real click on a part, or else on the button of that name. It opens the menu for an item there. */
export async function press(page, name) {
  await afterGuard();
  const isPart = /^[a-z-]+$/.test(name);
  const selector = isPart ? `>>> [part~="${name}"]` : `::-p-aria([name="${name}"][role="button"])`;
  await showIfInMenu(page, name);
  await find(page, selector);
  await page.locator(selector).click();
}

const AXE = readFileSync(inProject('node_modules/axe-core/axe.min.js'), 'utf8');

/** What axe finds, a line for each element. */
export async function violationsOn(page, selector = 'html') {
  await page.evaluate(`if (!window.axe) { ${AXE} }`);
  const { violations } = await page.evaluate(
    (within) => window.axe.run(within, { rules: { 'target-size': { enabled: true } } }),
    selector,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.flat().join(' > ')}: ${failureSummary}`),
  );
}

export async function rollAndHold(page) {
  await page.$eval('generala-game', scriptDice, '33355');
  await press(page, 'roll');
  await landed(page);
  await press(page, 'die');
}
