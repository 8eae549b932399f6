import { nodeResolve } from '@rollup/plugin-node-resolve';
import { buildSync } from 'esbuild';
import { gzipSync } from 'node:zlib';
import { rollup } from 'rollup';
import { minify } from 'terser';
import { inProject, ROOT } from '../scripts/lib/project.mjs';
import { gzipSize, LAZY_PAGE, weighFirstTurn } from '../scripts/lib/size.mjs';
import { openBrowser } from './browser.mjs';

const APPS = {
  'generala-widget/die': `import 'generala-widget/die';`,
  'GeneralaDie from /elements': `import { GeneralaDie } from 'generala-widget/elements'; customElements.define('my-die', GeneralaDie);`,
};

const BUNDLERS = {
  esbuild: (contents) =>
    buildSync({ stdin: { contents, resolveDir: ROOT }, bundle: true, minify: true, write: false })
      .outputFiles[0].text,
  async Rollup(contents) {
    const input = inProject('app.js');
    const app = {
      name: 'app',
      resolveId: (id) => (id === input ? id : null),
      load: (id) => (id === input ? contents : null),
    };
    const bundle = await rollup({
      input,
      plugins: [app, nodeResolve({ browser: true, exportConditions: ['production'] })],
      logLevel: 'silent',
    });
    return (await minify((await bundle.generate({})).output[0].code, { module: true })).code;
  },
};

const FAR_BELOW = `<!doctype html><script type="module" src="/dist/lazy/auto.js"></script>
  <div style="height: 500vh"></div><generala-game></generala-game>`;

const scriptsOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap((entry) => (entry.name.endsWith('.js') ? entry.toJSON() : [])),
  );

async function weighFarBelow(page) {
  await page.waitForNetworkIdle();
  return (await scriptsOf(page)).reduce(
    (sum, { name }) => sum + gzipSize(inProject(new URL(name).pathname)),
    0,
  );
}

/** The longest chain of requests in which each began after the one before it had ended, on a slow network. */
const requestsInSeries = (button) => async (page) => {
  await page.setCacheEnabled(false);
  await page.emulateNetworkConditions({ latency: 200, download: -1, upload: -1 });
  await page.reload();
  await page.waitForSelector(`>>> [part~="${button}"]`, { visible: true });
  const requests = await scriptsOf(page);
  const depthOf = ({ startTime }) =>
    1 + Math.max(0, ...requests.filter(({ responseEnd }) => responseEnd <= startTime).map(depthOf));
  return Math.max(...requests.map(depthOf));
};

export async function measure() {
  const chromium = await openBrowser();
  try {
    console.log('Bytes with gzip -9');
    console.log(`  the single file: ${gzipSize(inProject('dist/generala.js'))}`);
    const { paths, bytes } = await chromium.inFreshPage(LAZY_PAGE, weighFirstTurn);
    console.log(`  the lazy entry, before the first turn: ${bytes} (requests: ${paths.length})`);
    console.log(
      `  auto.js, with the game far below the screen: ${await chromium.inFreshPage(FAR_BELOW, weighFarBelow)}`,
    );
    for (const [app, source] of Object.entries(APPS)) {
      for (const [name, bundle] of Object.entries(BUNDLERS))
        console.log(`  ${app}, by ${name}: ${gzipSync(await bundle(source), { level: 9 }).length}`);
    }
    const spanish = LAZY_PAGE.replace('"en"', '"es"').replace('<generala-game', '$& setup');
    console.log('Requests in series before the lazy entry can be used');
    console.log(`  in English: ${await chromium.inFreshPage(LAZY_PAGE, requestsInSeries('roll'))}`);
    console.log(
      `  in Spanish with setup: ${await chromium.inFreshPage(spanish, requestsInSeries('button-start'))}`,
    );
  } finally {
    await chromium.close();
  }
}
