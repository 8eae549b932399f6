import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromiumOptions, findBrowser } from './browsers.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startWebKitDriver() {
  const port = await freePort();
  const driver = spawn(findBrowser('webkit'), ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  driver.unref();
  for (let attempt = 0; attempt < 100; attempt++) {
    if (await fetch(`http://127.0.0.1:${port}/status`).catch(() => null)) return port;
    await sleep(100);
  }
  throw new Error('WebKitWebDriver did not start.');
}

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
      port: await startWebKitDriver(),
      logLevel: 'error',
      capabilities: { browserName: 'MiniBrowser', 'wdio:enforceWebDriverClassic': true },
    }),
};
