import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inProject } from './project.mjs';

/** Bytes after `gzip -9`. Node's zlib packs a little differently, so it only stands in where gzip is missing. */
export function gzipSize(file) {
  const { status, stdout } = spawnSync('gzip', ['-9', '-c', file]);
  return (status === 0 ? stdout : gzipSync(readFileSync(file), { level: 9 })).length;
}

export const LAZY_PAGE = `<!doctype html>
  <html lang="en">
    <script type="module" src="/dist/lazy/generala.js"></script>
    <generala-game></generala-game>
  </html>`;

/** What a `LAZY_PAGE` served from the project's folder has fetched once it waits, idle, for the first roll. */
export async function weighFirstTurn(page) {
  await page.waitForSelector('>>> [part~="roll"]', { visible: true });
  await page.waitForNetworkIdle();
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const paths = urls.map((url) => new URL(url).pathname).filter((path) => path !== '/favicon.ico');
  return { paths, bytes: paths.reduce((sum, path) => sum + gzipSize(inProject(path)), 0) };
}
