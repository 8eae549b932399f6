import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { createGame } from 'generala-widget/engine';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { hostPage } from '../../scripts/lib/chromium.mjs';
import { DOC_PAGES, freshPage } from '../../scripts/lib/docs.mjs';
import { inProject, ROOT } from '../../scripts/lib/project.mjs';
import { userToken, useRankedServers } from '../support/node/ranked.js';
import { playTurns, scriptDice, useBrowser } from '../support/page/browser.js';
import { playRanked, showsInRanking } from '../support/page/ranked.js';
import { useRooms } from '../support/page/rooms.js';

const { visitText } = useBrowser();
const { visitBody } = useRooms();
const { start } = useRankedServers();

const read = (path) => readFileSync(inProject(path), 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** An example promises a line of output with `// =>`. */
const promisedBy = (source) => all(source, /\/\/ => (.*)/g);

function recordConsole() {
  window.printed = [];
  console.log = (...values) => window.printed.push(values.join(' '));
  console.warn = (message) => console.error(message);
}

/** The page must draw an element of ours, warn of nothing and let a game be played. */
async function assertWorks(text, script = '') {
  const page = await visitText(text, { prepare: recordConsole });
  if (script) {
    const stdin = { contents: script, resolveDir: ROOT, loader: 'jsx' };
    const { outputFiles } = buildSync({ stdin, bundle: true, write: false, jsx: 'automatic' });
    await page.addScriptTag({ content: outputFiles[0].text });
  }
  // Waiting for `visible` polls every frame. Otherwise a render inside a shadow root goes unnoticed.
  await page.waitForSelector(
    ':is(generala-game, generala-scorepad, generala-die, generala-dice) >>> button',
    { visible: true },
  );
  if (script) assert.deepEqual(await page.evaluate(() => window.printed), promisedBy(script));
  if (await page.$('generala-game')) {
    await page.$eval('generala-game', (game) => (game.pace = 'instant'));
    await page.$eval('generala-game', scriptDice);
    assert.equal((await page.$eval('generala-game', playTurns, 1)).result, null);
  }
  return page;
}

/** With a real server in place of the one that it names, a try is ranked, and any ranking shows it. */
async function assertRanks(source) {
  const server = await start();
  const body = source
    .replaceAll('/generala-server', server.url)
    .replace('THE.USERS.TOKEN', userToken({ sub: 'reader' }));
  const hasGame = source.includes('<generala-game');
  const reader = await visitBody(body);
  if (hasGame) assert.equal((await playRanked(reader)).daily.counts, true);
  if (source.includes('<generala-ranking'))
    await showsInRanking(reader, hasGame ? /\(you\)/ : /Nobody has finished yet/);
}

const GAME = '<generala-game></generala-game>';

function runScript(source) {
  if (!source.includes("from 'generala-widget/engine'")) {
    const bringsItsOwn = source.includes("import 'generala-widget'");
    return assertWorks(bringsItsOwn ? '<div id="app"></div>' : hostPage(GAME), source);
  }
  const options = { cwd: ROOT, input: source, encoding: 'utf8' };
  const printed = execFileSync(process.execPath, ['--input-type=module'], options);
  assert.deepEqual(printed.trim().split('\n'), promisedBy(source));
}

const RUNNERS = {
  async html(source) {
    if (/ ranked |<generala-ranking/.test(source)) return assertRanks(source);
    const served = source.replace(
      /"((?:lazy\/)?(?:generala|auto)\.js|placeholder\.css|embed\.html)/g,
      '"/dist/$1',
    );
    if (served.startsWith('<iframe')) {
      const frame = await (await (await visitText(served)).$('iframe')).contentFrame();
      return assert.ok(await frame.waitForSelector('generala-game >>> button'));
    }
    return assertWorks(served === source ? hostPage(source) : served);
  },
  async css(source) {
    const looks = (page) => page.$('generala-game').then((game) => game.screenshot({ encoding: 'base64' }));
    const page = await visitText(hostPage(GAME));
    const plain = await looks(page);
    await page.addStyleTag({ content: source });
    assert.notEqual(await looks(page), plain);
    const manifest = read('dist/custom-elements.json');
    for (const name of [...all(source, /(--generala-[\w-]+)/g), ...all(source, /::part\((\w+)/g)]) {
      assert.ok(manifest.includes(`"name": "${name}"`), name);
    }
  },
  js: runScript,
  jsx: runScript,
  json(source) {
    const game = createGame();
    game.load(source);
    assert.deepEqual(game.save().turns, JSON.parse(source).turns);
  },
  sh(source) {
    const { scripts } = JSON.parse(read('package.json'));
    const named = all(source, /npm (?:run )?(\w+)/g);
    assert.deepEqual(
      named.filter((name) => !(name in scripts) && !['install', 'pack', 'root'].includes(name)),
      [],
    );
  },
};

const anchorsOf = (text) =>
  all(text, /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

for (const page of DOC_PAGES) {
  const text = read(page);

  test(`${page} is up to date; if not, run npm run docs`, async () => {
    assert.equal(text, await freshPage(page));
  });

  test(`${page} has no dead link`, () => {
    const isDead = (link) => {
      const [file, anchor] = link.split('#');
      const path = file ? join(dirname(page), file) : page;
      return !existsSync(inProject(path)) || (anchor && !anchorsOf(read(path)).includes(anchor));
    };
    assert.deepEqual(all(text, /\]\(([^)]+)\)/g).filter(isDead), []);
  });

  for (const { 1: language, 2: source, index } of text.matchAll(/^```(\w+)\n(.*?)^```/gms)) {
    // The suites `nginx`, `prometheus` and `wordpress` run their own, the signers need a server, and text is no code.
    if (['mermaid', 'nginx', 'yaml', 'shortcode', 'mjs', 'php', 'text'].includes(language)) continue;
    const line = text.slice(0, index).split('\n').length;
    test(`the ${language} example at ${page}:${line} works`, () => RUNNERS[language](source));
  }
}
