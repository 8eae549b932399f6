import { unzipSync } from 'fflate';
import { mo, po } from 'gettext-parser';
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { LEVELS } from '../../dist/core/rules/level.js';
import { PRESETS } from '../../dist/core/rules/rules.js';
import { RULE_SPECS } from '../../dist/core/rules/specs.js';
import { PACES } from '../../dist/ui/game/pace.js';
import { inProject, ROOT } from '../../scripts/lib/project.mjs';
import { buildSchema } from '../../scripts/wordpress/schema.mjs';
import { scratchFolder } from '../support/node/files.js';
import { outputOf } from '../support/node/package.js';

const readJson = (path) => JSON.parse(readFileSync(inProject(path), 'utf8'));
const gameIn = ({ modules }) => modules[0].declarations.find(({ tagName }) => tagName === 'generala-game');

const ZIP = 'dist/wordpress/generala.zip';
const folder = scratchFolder();

outputOf(ROOT, process.execPath, 'scripts/wordpress.mjs');
const files = unzipSync(readFileSync(inProject(ZIP)));
const fileOf = (path) => Buffer.from(files[`generala/${path}`]);
const { controls } = JSON.parse(fileOf('schema.json'));

test('the plugin has the version of the package', () => {
  const { version } = readJson('package.json');
  assert.ok(fileOf('generala.php').includes(`Version: ${version}\n`));
  assert.ok(fileOf('readme.txt').includes(`Stable tag: ${version}\n`));
});

test('the zip stays out of the npm package', () => {
  // Without its scripts, which would build `dist` anew and so remove the zip anyway.
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...readJson('package.json'), scripts: {} }));
  for (const path of [ZIP, 'dist/generala.js', 'wordpress/generala.php'])
    cpSync(inProject(path), join(folder, path));
  const [packed] = JSON.parse(outputOf(folder, 'npm', 'pack', '--dry-run', '--json'));
  assert.deepEqual(packed.files.map(({ path }) => path).sort(), ['dist/generala.js', 'package.json']);
});

test('every attribute of the game has a control, except those that only the site may set', () => {
  const names = gameIn(readJson('dist/custom-elements.json')).attributes.map(({ name }) => name);
  assert.deepEqual(
    names.filter((name) => !controls[name]),
    ['share-url', 'server', 'user-token', 'notifications'],
  );
});

test('the controls offer what the widget takes', () => {
  const choicesOf = (name) => controls[name].choices.map(({ value }) => value);
  assert.deepEqual(choicesOf('rules'), PRESETS);
  assert.deepEqual(choicesOf('opponent'), ['', ...LEVELS, 'none']);
  assert.deepEqual(choicesOf('pace'), Object.keys(PACES));
  assert.deepEqual(choicesOf('lang'), ['', 'en', 'es', 'pt']);
  for (const { attribute, type, min, max } of Object.values(RULE_SPECS)) {
    const control = controls[attribute];
    assert.deepEqual([control.type, control.min, control.max], [type, min, max]);
    assert.deepEqual(control.elements, ['game', 'scorepad']);
  }
});

test('a new switch in the manifest gets a control, and a new text gets none until it is known to be safe', () => {
  const manifest = readJson('dist/custom-elements.json');
  gameIn(manifest).attributes.push(
    { name: 'confetti', type: { text: 'boolean' }, description: 'At the end.', default: 'on' },
    { name: 'logo', type: { text: 'string | undefined' }, description: 'Such as `logo`.' },
  );
  const { confetti, logo } = buildSchema(manifest).controls;
  assert.deepEqual(
    [confetti.type, confetti.default, confetti.panel, logo],
    ['switch', true, 'more', undefined],
  );
});

for (const language of ['es', 'pt']) {
  const textsIn = ({ translations }) =>
    Object.values(translations)
      .flatMap(Object.values)
      .filter(({ msgid }) => msgid);
  const idsIn = (catalogue) => textsIn(catalogue).map(({ msgid }) => msgid);
  const wanted = idsIn(po.parse(fileOf('languages/generala.pot')));

  test(`every text of the plugin is translated to ${language}`, () => {
    const translated = idsIn(mo.parse(fileOf(`languages/generala-${language}.mo`)));
    assert.ok(wanted.includes('Room server') && wanted.includes('Full points'));
    assert.deepEqual(
      wanted.filter((text) => !translated.includes(text)),
      [],
    );
  });

  test(`${language}.po has no text that the plugin lacks`, () => {
    const written = idsIn(po.parse(readFileSync(inProject(`wordpress/languages/${language}.po`))));
    assert.deepEqual(
      written.filter((text) => !wanted.includes(text)),
      [],
    );
  });
}
