import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseTests, filesInTestFolder } from '../../scripts/lib/suites.mjs';

const FILES = [
  'test/core/a.test.js',
  'test/core/b.slow.test.js',
  'test/server/c.test.js',
  'test/support/helper.js',
  'test/ui/d.browser.test.js',
  'test/ui/e.slow.page.test.js',
];

test('all runs every test file of the project', () => {
  const files = filesInTestFolder();
  const run = new Set(Object.values(chooseTests(['all'], files)).flat());
  assert.deepEqual(
    [...run].sort(),
    files.filter((file) => file.endsWith('.test.js')),
  );
});

test('a file that no suite would run is refused', () => {
  assert.throws(() => chooseTests([], [...FILES, 'test/ui/f.spec.js']), /No suite runs test\/ui\/f.spec.js/);
});

test('with no words the usual suites run, without their slow files', () => {
  assert.deepEqual(chooseTests([], FILES), {
    chromium: ['test/ui/d.browser.test.js'],
    server: ['test/server/c.test.js'],
    node: ['test/core/a.test.js'],
  });
});

test('a suite that is named runs its slow files too', () => {
  assert.deepEqual(chooseTests(['pages'], FILES), { pages: ['test/ui/e.slow.page.test.js'] });
});

test('a path chooses the files under it, of every usual suite', () => {
  assert.deepEqual(chooseTests(['test/ui'], FILES), {
    chromium: ['test/ui/d.browser.test.js'],
    pages: ['test/ui/e.slow.page.test.js'],
  });
});

test('words that choose nothing are refused', () => {
  assert.throws(() => chooseTests(['safari'], FILES), /no suite "safari"/);
  assert.throws(() => chooseTests(['test/nothing'], FILES), /no such test/);
});
