import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { buildSite } from '../../scripts/lib/site.mjs';
import { useBrowser } from './helpers.js';

/** Builds the demo and serves it under `/site/`, as a host might in a subfolder. */
export function useSite() {
  const folder = mkdtempSync(join(tmpdir(), 'generala-'));
  buildSite(join(folder, 'site'));
  after(() => rmSync(folder, { recursive: true }));
  return { folder, ...useBrowser(folder) };
}

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
