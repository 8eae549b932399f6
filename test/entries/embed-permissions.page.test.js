import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { inProject, ROOT } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { scratchFolder } from '../support/node/files.js';
import { until } from '../support/node/until.js';
import { playTurns, press } from '../support/page/browser.js';

// A frame needs permissions only when it is from another origin, so this has two servers.
const [browser, site, files] = await Promise.all([launchChromium(), serve(ROOT), serve(ROOT)]);

// The browser closes first, as it may still be writing to the folder.
after(() => Promise.all([browser.close(), site.close(), files.close()]));
const downloadPath = scratchFolder();

const MANUAL = readFileSync(inProject('docs/embedding.md'), 'utf8');
const [ALLOW] = /allow="[^"]+"/.exec(MANUAL);
const [SANDBOX] = /sandbox="[^"]+"/.exec(MANUAL);

async function framed(attributes, query) {
  site.pages.set(
    '/host.html',
    `<iframe ${attributes} width="400" height="720" src="${files.url}/dist/embed.html?${query}"></iframe>`,
  );
  const page = await browser.newPage();
  await page.goto(`${site.url}/host.html`);
  return { page, frame: await (await page.$('iframe')).contentFrame() };
}

/** In the page: starts a sheet, and gives the browser's answer when the pad asks to keep the screen on. */
function askForWakeLock(pad) {
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  return new Promise((resolve) => {
    navigator.wakeLock.request = (type) =>
      request(type).then(
        () => resolve('held'),
        ({ message }) => resolve(message),
      );
    pad.write(0, 'ones', 3);
  });
}

test('the manual’s allow lets a framed pad keep the screen on', async () => {
  const answerWith = async (allow) =>
    (await framed(allow, 'element=scorepad&persist=false')).frame.$eval('generala-scorepad', askForWakeLock);
  assert.match(await answerWith(ALLOW.replace('screen-wake-lock', '')), /permissions policy/);
  assert.equal(await answerWith(ALLOW), 'held');
});

test('the manual’s sandbox lets a frame save a backup file', async () => {
  const session = await browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath, eventsEnabled: true });

  async function saveWith(sandbox) {
    const { page, frame } = await framed(sandbox, 'pace=instant&opponent=none');
    let outcome;
    page.on('console', (message) => /download/i.test(message.text()) && (outcome = message.text()));
    session.once('Browser.downloadWillBegin', ({ suggestedFilename }) => (outcome = suggestedFilename));
    await frame.$eval('generala-game', playTurns);
    await frame.$eval('generala-game', (game) => game.showPanel('stats'));
    await press(frame, 'button-save-record');
    return until(() => outcome);
  }
  assert.match(await saveWith(SANDBOX.replace('allow-downloads', '')), /Download is disallowed/);
  assert.match(await saveWith(SANDBOX), /^generala-[\d-]+\.json$/);
});
