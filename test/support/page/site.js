import { join } from 'node:path';
import { buildSite } from '../../../scripts/lib/site.mjs';
import { scratchFolder } from '../node/files.js';
import { useBrowser } from './browser.js';

/** Builds the demo and serves it under `/site/`, as a host might in a subfolder. */
export function useSite() {
  const folder = scratchFolder();
  buildSite(join(folder, 'site'));
  return { folder, ...useBrowser(folder) };
}

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
