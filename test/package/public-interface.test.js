import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pinnedInterface, publicInterface } from '../../scripts/lib/public-interface.mjs';

const [pinned, built] = [new Set(pinnedInterface()), new Set(publicInterface())];

const missingFrom = (lines, wanted) => [...wanted].filter((line) => !lines.has(line));

test('everything that was released is still there', () => {
  assert.deepEqual(missingFrom(built, pinned), []);
});

test('everything public is pinned; if an addition is meant, run npm run pin', () => {
  assert.deepEqual(missingFrom(pinned, built), []);
});
