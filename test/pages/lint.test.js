import { ESLint } from 'eslint';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import typescript from 'typescript-eslint';
import { inProject } from '../../scripts/lib/project.mjs';
import { pathInSrc } from '../../scripts/lint/imports.mjs';
import { scratchFolder } from './helpers.js';
import { madeUpProject } from './made-up.js';

const folder = scratchFolder();

/** What the project's own configuration says of the imports and globals of these sources. */
async function refusalsOf(sources) {
  const eslint = new ESLint({
    cwd: madeUpProject(folder, sources),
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
      'game/deep/along.ts': importing('../../rules/dice.js'),
      'rules/deep/against.ts': importing('../../game/record.js'),
    });
    assert.deepEqual(refusals, ['rules/deep/against.ts: againstLayers']);
  });

  test(`${way}: the linter refuses a circle inside a folder`, async () => {
    const refusals = await refusalsOf({
      'game/a.ts': importing('./b.js'),
      'game/b.ts': importing('./deep/c.js'),
      'game/deep/c.ts': importing('../a.js'),
      'game/outside.ts': importing('./a.js'),
    });
    assert.deepEqual(refusals, ['game/a.ts: circle', 'game/b.ts: circle', 'game/deep/c.ts: circle']);
  });
}

test('a match knows neither Lit nor the page', async () => {
  const refusals = await refusalsOf({
    'match/actor.ts': `import 'xstate';`,
    'match/lit.ts': `import 'lit';`,
    'match/storage.ts': `localStorage.clear();`,
    'elements/host.ts': `import 'lit/decorators.js'; import '@lit/task'; document.title = '';`,
  });
  assert.deepEqual(refusals, ['match/lit.ts: againstLayers', 'match/storage.ts: defaultMessage']);
});

test('no folder imports an entry, not even one of its own name', async () => {
  const refusals = await refusalsOf({
    'lazy.ts': `import './register.js'; import './elements/host.js';`,
    'elements/other.ts': `import '../elements.js';`,
  });
  assert.deepEqual(refusals, ['elements/other.ts: againstLayers']);
});

test('a view or a panel never imports an element', async () => {
  const refusals = await refusalsOf({
    'elements/game/board.view.ts': `import type { Game } from './game.element.js';`,
    'elements/game/game.element.ts': `import '../die/die.element.js';`,
    'elements/panels/help.ts': `import '../die/die.element.js';`,
  });
  assert.deepEqual(refusals, [
    'elements/game/board.view.ts: viewOfElement',
    'elements/panels/help.ts: viewOfElement',
  ]);
});

test('a new folder must be given its layer', async () => {
  assert.deepEqual(await refusalsOf({ 'utils/misc.ts': 'export {};' }), ['utils/misc.ts: unplaced']);
});
