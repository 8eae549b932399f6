import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inProject } from '../../scripts/lib/project.mjs';
import { scratchFolder } from '../support/node/files.js';
import { playTurns, scriptDice, useBrowser } from '../support/page/browser.js';

const { visit, visitText } = useBrowser();

const folder = scratchFolder();

test('the single file adds no global but those that Lit keeps', async () => {
  const page = await visitText(
    `<script>const globalsBefore = Object.keys(window);</script>
    <script src="/dist/generala.js"></script>`,
  );
  const added = await page.evaluate('Object.keys(window).filter((name) => !globalsBefore.includes(name))');
  assert.deepEqual(added.sort(), [
    'litElementVersions',
    'litHtmlVersions',
    'litPropertyMetadata',
    'reactiveElementVersions',
  ]);
});

test('a page opened from a file plays, with its accents', async () => {
  copyFileSync(inProject('dist/generala.js'), join(folder, 'generala.js'));
  writeFileSync(
    join(folder, 'page.html'),
    '<script src="generala.js"></script><generala-game lang="es" pace="instant" opponent="expert"></generala-game>',
  );
  const page = await visit(pathToFileURL(join(folder, 'page.html')).href);
  assert.match(await page.$eval('>>> [part~="status"]', (status) => status.textContent), /Tirá/);
  await page.$eval('generala-game', scriptDice);
  assert.equal((await page.$eval('generala-game', playTurns)).phase, 'finished');
});
