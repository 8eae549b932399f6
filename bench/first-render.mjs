import { EMPTY_PAGE } from './browser.mjs';
import { staticCopyScript } from './static-copy.mjs';
import { medians, rounded } from './statistics.mjs';

const RUNS = 15;

const COPY_CLASSIC = { src: '/static-copy.js', type: 'text/javascript', tag: 'static-copy' };
const COPY_MODULE = { ...COPY_CLASSIC, type: 'module' };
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

export async function reportFirstRender(chromium, stored) {
  chromium.pages.set(COPY_CLASSIC.src, await staticCopyScript(chromium));
  const time = (subject) =>
    chromium.inFreshPage(EMPTY_PAGE, (page) => page.evaluate(timeFirstRender, subject), { stored });

  const times = await medians(RUNS, async () => {
    const [copyClassic, copyClassicDrawing] = await time(COPY_CLASSIC);
    const [single, singleDrawing] = await time(SINGLE_FILE);
    const [copyModule, copyModuleDrawing] = await time(COPY_MODULE);
    const [lazy, lazyDrawing] = await time(LAZY_ENTRY);
    const [ten] = await time({ ...SINGLE_FILE, count: 10 });
    return {
      copyClassic,
      copyClassicDrawing,
      single,
      singleDrawing,
      copyModule,
      copyModuleDrawing,
      lazy,
      lazyDrawing,
      ten,
    };
  });

  const compare = (label, ms, baseline) =>
    console.log(`  ${label}: ${rounded(ms)} to ${rounded(baseline)} ms, ${rounded(ms / baseline, 2)} times`);
  console.log(`First render, from asking for the script, medians of ${RUNS} fresh pages`);
  compare('the single file against a static copy', times.single, times.copyClassic);
  compare('  once the script has run', times.singleDrawing, times.copyClassicDrawing);
  compare('the lazy entry against the copy as a module', times.lazy, times.copyModule);
  compare('  once the script has run', times.lazyDrawing, times.copyModuleDrawing);
  compare('ten games against one, from the single file', times.ten, times.single);
}
