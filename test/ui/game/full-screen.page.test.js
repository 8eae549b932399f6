import { test } from 'node:test';
import { press, useBrowser } from '../../support/page/browser.js';

const { host } = useBrowser();

const GAME = '<generala-game pace="instant"></generala-game>';

test('the full-screen button fills the screen, and leaves it again', async () => {
  const page = await host(GAME, { viewport: { width: 390, height: 844 } });
  await press(page, 'Full screen');
  await page.waitForFunction(
    () =>
      document.querySelector(':fullscreen')?.shadowRoot.querySelector('.frame').offsetHeight === innerHeight,
  );
  await press(page, 'Full screen');
  await page.waitForFunction(() => !document.fullscreenElement);
});
