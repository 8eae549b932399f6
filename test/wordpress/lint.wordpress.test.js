import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { outputOf } from '../support/node/package.js';

const FOLDER = inProject('wordpress');

test('php -l passes every file', () => {
  const files = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.php'));
  assert.ok(files.includes('generala.php'));
  for (const file of files) assert.match(outputOf(FOLDER, 'php', '-l', file), /^No syntax errors/);
});

test('phpcs has nothing to say', () => {
  assert.equal(outputOf(FOLDER, 'phpcs').trim(), '');
});
