import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSize } from '../../scripts/lib/size.mjs';
import { inProject } from '../../scripts/lib/project.mjs';

const FILE = inProject('dist/generala.js');

test('the single file is at most 50,000 bytes with gzip -9', () => {
  const size = gzipSize(FILE);
  assert.ok(size <= 50_000, `It is ${size} bytes.`);
});

test('the single file is ASCII, so no charset can garble it', () => {
  assert.equal(
    readFileSync(FILE).findIndex((byte) => byte > 127),
    -1,
  );
});
