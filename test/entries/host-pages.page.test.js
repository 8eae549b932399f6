import { transformSync } from 'esbuild';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { inProject } from '../../scripts/lib/project.mjs';
import { find, playTurns, press, scriptDice, stateOf, useBrowser } from '../support/page/browser.js';
import { contrastIn, pixelsOf } from '../support/page/pixels.js';

const { host, visitText } = useBrowser();

const SCRIPT = readFileSync(inProject('dist/generala.js'), 'utf8');
const GAME = '<generala-game pace="instant"></generala-game>';
const HEAD = '<!doctype html><meta name="viewport" content="width=device-width" />';

function recordErrors() {
  window.errors = [];
  document.addEventListener('generala-error', ({ detail }) => window.errors.push(detail.message));
}

const firstError = async (page) => (await page.waitForFunction(() => window.errors[0])).jsonValue();

async function assertPlays(page) {
  await find(page, '>>> [part~="roll"]');
  await page.$eval('generala-game', scriptDice);
  assert.equal((await page.$eval('generala-game', playTurns)).phase, 'finished');
  await page.waitForSelector('>>> .result', { visible: true });
}

test('curled quotes that cut a value short are named, with the cure', async () => {
  const page = await host('<generala-game players=”Lia, Rui, Teo:expert”></generala-game>', {
    prepare: recordErrors,
  });
  assert.match(await firstError(page), /players .* curled its quotes\. Type straight ones/);
  assert.deepEqual((await stateOf(page)).seats, [
    { name: 'Lia', level: null },
    { name: 'Rui', level: null },
    { name: 'Teo', level: 'expert' },
  ]);
});

test('curled quotes around a whole value are read as they were meant', async () => {
  const page = await host('<generala-game players=”Lia,Rui,Teo:expert” rules=“family”></generala-game>');
  const { seats, rules } = await stateOf(page);
  assert.deepEqual(
    seats.map(({ name, level }) => `${name} ${level}`),
    ['Lia null', 'Rui null', 'Teo expert'],
  );
  assert.equal(rules.doble, false);
});

test('it plays after being minified again', async () => {
  const page = await visitText(HEAD + GAME);
  await page.addScriptTag({ content: transformSync(SCRIPT, { minify: true }).code });
  await assertPlays(page);
});

for (const when of ['while it is parsed', 'later']) {
  test(`it plays and reports on a page that holds back its load events, when run ${when}`, async () => {
    const page = await visitText(
      `${HEAD}<script>
        Object.defineProperty(document, 'readyState', { get: () => 'loading' });
        for (const target of [document, window]) {
          const add = target.addEventListener.bind(target);
          target.addEventListener = (type, ...rest) => add(/load|readystate/i.test(type) ? 'held-' + type : type, ...rest);
        }
      </script>
      ${when === 'later' ? '' : '<script src="/dist/generala.js"></script>'}
      <generala-game pace="instant" opponent="wizard"></generala-game>`,
      { prepare: recordErrors },
    );
    if (when === 'later') await page.addScriptTag({ url: '/dist/generala.js' });
    assert.match(await firstError(page), /opponent/);
    await assertPlays(page);
  });
}

const OLD_ARRAY_FROM = {
  'copies by index': '(list) => Array.prototype.slice.call(list ?? [])',
  'wraps what is no list':
    "(item) => item == null ? [] : typeof item.length === 'number' ? [].slice.call(item) : [item]",
};

for (const [kind, source] of Object.entries(OLD_ARRAY_FROM)) {
  test(`with an Array.from that ${kind}, it says why it cannot run and points to the iframe`, async () => {
    const page = await visitText(
      `${HEAD}<script>Array.from = ${source};</script><script src="/dist/generala.js"></script>
      ${GAME}<generala-scorepad></generala-scorepad>`,
      { prepare: recordErrors },
    );
    assert.match(await firstError(page), /Array\.from.*iframe/);
    assert.match(await page.$eval('generala-game', (game) => game.shadowRoot.textContent), /cannot run/);
  });
}

test('a translator finds no text to replace, so the texts stay current', async () => {
  const page = await host(GAME);
  await page.evaluate(function translate(node = document.body) {
    for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) {
      if (child instanceof Text && child.data.trim())
        child.replaceWith(Object.assign(document.createElement('font'), { textContent: child.data }));
      else if (child.getAttribute?.('translate') !== 'no') translate(child);
    }
  });
  await page.$eval('generala-game', scriptDice);
  await page.$eval('generala-game', playTurns, 1);
  assert.match(await page.$eval('>>> [part~="round"]', (round) => round.textContent), /Round 2/);
});

const DARKENERS = {
  'the browser’s own': (page) => page._client().send('Emulation.setAutoDarkModeOverride', { enabled: true }),
  'one that repaints every background': (page) =>
    page.$$eval('>>> .face', (faces) => {
      for (const face of faces) face.style.setProperty('background', '#181a1b', 'important');
    }),
};

for (const [kind, darken] of Object.entries(DARKENERS)) {
  test(`the pips are legible under a darkener: ${kind}`, async () => {
    const page = await host(GAME);
    await page.$eval('generala-game', scriptDice);
    await press(page, 'roll');
    await darken(page);
    assert.ok(contrastIn(await pixelsOf(page, '>>> [part~="die"]', 0.3)) >= 4.5);
  });
}

const SHRINKING = [
  'display: inline-block',
  'float: left',
  'display: table',
  'width: fit-content',
  'position: absolute',
  'display: flex; justify-content: center',
  'display: grid; place-items: center',
];

test('in a container that shrinks to fit, it fits a small phone', async () => {
  const page = await host(`<div>${GAME}</div>`, { viewport: { width: 320, height: 568 } });
  for (const style of SHRINKING) {
    const [wide, scrolled] = await page.$eval(
      'main > div',
      (container, cssText) => {
        container.style.cssText = cssText;
        return [container.firstChild.offsetWidth, document.documentElement.scrollWidth];
      },
      style,
    );
    assert.deepEqual([wide, scrolled], [320, 320], style);
  }
});

const MANUAL = readFileSync(inProject('docs/embedding.md'), 'utf8');

test('the manual’s policy lets it play beside a second Lit', async () => {
  const [, policy] = MANUAL.match(/`(trusted-types lit-html [^`]+)`/);
  const page = await visitText(
    `${HEAD}<meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'; ${policy}" />
    <script>trustedTypes.createPolicy('lit-html', { createHTML: (text) => text });</script>
    <script src="/dist/generala.js"></script>${GAME}`,
  );
  await assertPlays(page);
});

test('the manual’s line lets Tab reach the game under a focus trap that ignores shadow roots', async () => {
  const [, cure] = MANUAL.match(/`(game\.addEventListener\('keydown'[^`]+)`/);
  const page = await host(
    `<div id="modal"><button>Close</button><generala-game tabindex="0"></generala-game><button>Done</button></div>
    <script>
      const game = document.querySelector('generala-game');
      modal.addEventListener('keydown', (event) => {
        if (event.key !== 'Tab') return;
        event.preventDefault();
        const stops = [...modal.querySelectorAll('button, [tabindex]')];
        stops[(stops.indexOf(document.activeElement) + 1) % stops.length].focus();
      });
      ${cure};
    </script>`,
  );
  await page.focus('button');
  const stops = [];
  for (let presses = 0; presses < 20; presses++) {
    await page.keyboard.press('Tab');
    stops.push(
      await page.evaluate(
        () =>
          document.activeElement.shadowRoot?.activeElement?.part.value ?? document.activeElement.textContent,
      ),
    );
  }
  assert.match(stops.join(), /roll.*Done,Close/);
});
