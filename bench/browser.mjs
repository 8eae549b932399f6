import { setTimeout as sleep } from 'node:timers/promises';
import { requireBrowser } from '../scripts/lib/browsers.mjs';
import { launchChromium } from '../scripts/lib/chromium.mjs';
import { ROOT } from '../scripts/lib/project.mjs';
import { serve } from '../scripts/lib/serve.mjs';

// Its line of text loads the fonts, as any real page has done.
export const EMPTY_PAGE = '<!doctype html><p style="font-family: system-ui">A page';

/** Chromium, and the project's folder served to it. */
export async function openBrowser() {
  requireBrowser('chromium');
  const [browser, server] = await Promise.all([launchChromium(), serve(ROOT)]);
  server.pages.set('/empty.html', EMPTY_PAGE);

  /** From a page of its own, so the one that is measured finds the items as a returning visitor does. */
  async function fillStorage(context, items) {
    const page = await context.newPage();
    await page.goto(`${server.url}/empty.html`);
    await page.evaluate((entries) => {
      for (const [key, text] of entries) localStorage.setItem(key, text);
    }, Object.entries(items));
    await page.close();
  }

  /**
   * Gives `work` a page of this text, with nothing cached. `stored` is what `localStorage` holds, by key, and
   * `prepare` runs in the page before its scripts.
   */
  async function inFreshPage(text, work, { stored, prepare } = {}) {
    server.pages.set('/measured.html', text);
    const context = await browser.createBrowserContext();
    if (stored) await fillStorage(context, stored);
    const page = await context.newPage();
    await page.setViewport({ width: 360, height: 720 });
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(`${server.url}/measured.html`);
    // A new window loads pages of the browser's own, which would take a core from the one that is measured.
    await sleep(1000);
    return work(page).finally(() => context.close());
  }

  return {
    version: await browser.version(),
    pages: server.pages,
    inFreshPage,
    async close() {
      server.close();
      await browser.close();
    },
  };
}
