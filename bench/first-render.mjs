import { buildSync } from 'esbuild';
import { inProject } from '../scripts/lib/project.mjs';
import { EMPTY_PAGE } from './stage.mjs';
import { medians, rounded } from './statistics.mjs';

const RUNS = 9;

const BARE_CLASSIC = { src: '/bare.js', type: 'text/javascript', tag: 'bare-element' };
const BARE_MODULE = { ...BARE_CLASSIC, type: 'module' };
const SINGLE_FILE = { src: '/dist/generala.js', type: 'text/javascript', tag: 'generala-game' };
const LAZY_ENTRY = { src: '/dist/lazy/generala.js', type: 'module', tag: 'generala-game' };

/** In the page: times loading a script and adding elements, until the frame that shows them is painted. */
async function timeFirstRender({ src, type, tag, count = 1 }) {
  const start = performance.now();
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, type, onload, onerror })),
  );
  await customElements.whenDefined(tag);
  const loaded = performance.now();
  const elements = Array.from({ length: count }, () => document.createElement(tag));
  document.body.append(...elements);
  await Promise.all(elements.map(({ updateComplete }) => updateComplete));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return [performance.now() - start, performance.now() - loaded];
}

function bareScript() {
  const options = { entryPoints: [inProject('bench/bare.js')], bundle: true, minify: true, write: false };
  return buildSync(options).outputFiles[0].text;
}

export async function reportFirstRender(stage, stored) {
  stage.pages.set(BARE_CLASSIC.src, bareScript());
  const time = (subject) =>
    stage.inFreshPage(EMPTY_PAGE, (page) => page.evaluate(timeFirstRender, subject), { stored });

  const times = await medians(RUNS, async () => {
    const [bareClassic, bareClassicDrawing] = await time(BARE_CLASSIC);
    const [single, singleDrawing] = await time(SINGLE_FILE);
    const [bareModule, bareModuleDrawing] = await time(BARE_MODULE);
    const [lazy, lazyDrawing] = await time(LAZY_ENTRY);
    const [ten] = await time({ ...SINGLE_FILE, count: 10 });
    return {
      bareClassic,
      bareClassicDrawing,
      single,
      singleDrawing,
      bareModule,
      bareModuleDrawing,
      lazy,
      lazyDrawing,
      ten,
    };
  });

  const compare = (label, ms, baseline) =>
    console.log(`  ${label}: ${rounded(ms)} to ${rounded(baseline)} ms, ${rounded(ms / baseline, 1)} times`);
  console.log(`First render, from asking for the script, medians of ${RUNS} fresh pages`);
  compare('the single file against a bare Lit element', times.single, times.bareClassic);
  compare('  once the script has run', times.singleDrawing, times.bareClassicDrawing);
  compare('the lazy entry against the bare element as a classic script', times.lazy, times.bareClassic);
  compare('the lazy entry against the bare element as a module', times.lazy, times.bareModule);
  compare('  once the script has run', times.lazyDrawing, times.bareModuleDrawing);
  compare('ten games against one, from the single file', times.ten, times.single);
}
