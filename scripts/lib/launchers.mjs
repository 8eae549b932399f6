import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import { chromiumOptions, findBrowser } from './browsers.mjs';
import { startDriver } from './drivers.mjs';

/** How @web/test-runner starts each engine. */
export const LAUNCHERS = {
  chromium: () => chromeLauncher({ launchOptions: chromiumOptions() }),
  firefox: () =>
    chromeLauncher({
      puppeteer: puppeteerCore,
      launchOptions: { browser: 'firefox', executablePath: findBrowser('firefox') },
    }),
  webkit: async () =>
    webdriverLauncher({
      hostname: '127.0.0.1',
      port: await startDriver(findBrowser('webkit')),
      logLevel: 'error',
      capabilities: { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true },
    }),
};
