import { ESLint } from 'eslint';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import typescript from 'typescript-eslint';
import { inProject } from '../../scripts/lib/project.mjs';
import { pathInSrc } from '../../scripts/lint/imports.mjs';
import { scratchFolder, scratchProject } from '../support/node/files.js';

const folder = scratchFolder();

/** What the project's own configuration says of the imports and globals of these sources. */
async function refusalsOf(sources) {
  const eslint = new ESLint({
    cwd: scratchProject(folder, sources),
    overrideConfigFile: inProject('eslint.config.mjs'),
    overrideConfig: typescript.configs.disableTypeChecked,
    ruleFilter: ({ ruleId }) => ruleId.startsWith('imports/') || ruleId === 'no-restricted-globals',
  });
  const results = await eslint.lintFiles('src');
  return results
    .flatMap(({ filePath, messages }) =>
      messages.map(({ messageId, message }) => `${pathInSrc(filePath)}: ${messageId ?? message}`),
    )
    .sort();
}

const WAYS_TO_IMPORT = {
  'a value': (from) => `import { thing } from '${from}';`,
  'a type': (from) => `import type { Thing } from '${from}';`,
  'an effect': (from) => `import '${from}';`,
  'a re-export': (from) => `export * from '${from}';`,
  'import()': (from) => `export const load = () => import('${from}');`,
  'typeof import()': (from) => `export type Module = typeof import('${from}');`,
};

for (const [way, importing] of Object.entries(WAYS_TO_IMPORT)) {
  test(`${way}: the linter allows it along the layers, and refuses it against them`, async () => {
    const refusals = await refusalsOf({
      'storage/deep/along.ts': importing('../../core/dice.js'),
      'ui/deep/against.ts': importing('../../features/coach/index.js'),
    });
    assert.deepEqual(refusals, ['ui/deep/against.ts: againstLayers']);
  });

  test(`${way}: the linter refuses a circle inside a folder`, async () => {
    const refusals = await refusalsOf({
      'core/a.ts': importing('./b.js'),
      'core/b.ts': importing('./deep/c.js'),
      'core/deep/c.ts': importing('../a.js'),
      'core/outside.ts': importing('./a.js'),
    });
    assert.deepEqual(refusals, ['core/a.ts: circle', 'core/b.ts: circle', 'core/deep/c.ts: circle']);
  });
}

test('two folders may not import each other, at any depth, though no file is in a circle', async () => {
  const refusals = await refusalsOf({
    'ui/game/one/a.ts': `import '../two/b.js';`,
    'ui/game/two/c.ts': `import '../one/d.js';`,
  });
  assert.deepEqual(refusals, ['ui/game/one/a.ts: circle', 'ui/game/two/c.ts: circle']);
});

test('a feature imports no other', async () => {
  const refusals = await refusalsOf({
    'features/daily/index.ts': `import './deep/own.js'; import '../rooms/index.js';`,
    'entries/lazy.ts': `import '../features/daily/index.js'; import '../features/rooms/index.js';`,
  });
  assert.deepEqual(refusals, ['features/daily/index.ts: otherFeature']);
});

test('a match knows neither Lit nor the page', async () => {
  const refusals = await refusalsOf({
    'core/match/actor.ts': `import 'xstate';`,
    'core/match/lit.ts': `import 'lit';`,
    'core/match/storage.ts': `localStorage.clear();`,
    'ui/host.ts': `import 'lit/decorators.js'; import '@lit/task'; document.title = '';`,
  });
  assert.deepEqual(refusals, ['core/match/lit.ts: againstLayers', 'core/match/storage.ts: defaultMessage']);
});

test('no folder imports an entry', async () => {
  const refusals = await refusalsOf({
    'entries/lazy.ts': `import './game.js'; import '../core/host.js';`,
    'ui/other.ts': `import '../entries/elements.js';`,
  });
  assert.deepEqual(refusals, ['ui/other.ts: againstLayers']);
});

test('a view never imports an element', async () => {
  const refusals = await refusalsOf({
    'ui/game/table.view.ts': `import type { Game } from './game.element.js';`,
    'ui/game/game.element.ts': `import '../die/die.element.js';`,
    'features/help/help.view.ts': `import '../../ui/die/die.element.js';`,
  });
  assert.deepEqual(refusals, [
    'features/help/help.view.ts: viewOfElement',
    'ui/game/table.view.ts: viewOfElement',
  ]);
});

test('a new folder must be given its layer', async () => {
  assert.deepEqual(await refusalsOf({ 'utils/misc.ts': 'export {};' }), ['utils/misc.ts: unplaced']);
});
