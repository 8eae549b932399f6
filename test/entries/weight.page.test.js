import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { gzipSize, LAZY_PAGE, weighFirstTurn } from '../../scripts/lib/size.mjs';
import { useBrowser } from '../support/page/browser.js';

const { visitText } = useBrowser();

test('the single file is at most 225,000 bytes with gzip -9', () => {
  const bytes = gzipSize(inProject('dist/generala.js'));
  assert.ok(bytes <= 225_000, `It is ${bytes} bytes.`);
});

test('the lazy entry fetches at most 85,000 bytes with gzip -9 before the first turn', async () => {
  const { paths, bytes } = await weighFirstTurn(await visitText(LAZY_PAGE));
  assert.ok(paths.includes('/dist/lazy/generala.js'), 'The requests were not seen.');
  assert.ok(bytes <= 85_000, `It is ${bytes} bytes: ${paths.join(', ')}.`);
});
