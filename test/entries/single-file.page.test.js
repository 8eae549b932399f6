import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../support/page/browser.js';

const { visitText } = useBrowser();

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
