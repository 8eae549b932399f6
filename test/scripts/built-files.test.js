import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import ts from 'typescript';
import { inProject } from '../../scripts/lib/project.mjs';

const SCRIPTS = [
  'dist/generala.js',
  ...readdirSync(inProject('dist/lazy')).flatMap((name) => (name.endsWith('.js') ? `dist/lazy/${name}` : [])),
];

const read = (path) => readFileSync(inProject(path), 'utf8');
const mapOf = (script) => JSON.parse(read(`${script}.map`));

function nodesBelow(root, isWanted) {
  const found = [];
  function visit(node) {
    if (isWanted(node)) found.push(node);
    ts.forEachChild(node, visit);
  }
  ts.forEachChild(root, visit);
  return found;
}

for (const script of SCRIPTS) {
  describe(script, () => {
    const code = read(script);

    test('is ASCII, so no charset can garble it', () => {
      assert.equal(code.match(/\P{ASCII}/gu), null);
    });

    test('starts with the licence notice', () => {
      assert.match(code, /^\/\*! generala-widget \(MIT\), with Lit .* and XState /);
    });

    test('has no nested template literal, whose spaces some minifiers eat', () => {
      const parsed = ts.createSourceFile(script, code, ts.ScriptTarget.Latest);
      const templates = nodesBelow(parsed, ts.isTemplateExpression);
      assert.equal(templates.flatMap((outer) => nodesBelow(outer, ts.isTemplateLiteral)).length, 0);
    });

    test('names a source map, which holds the sources as they were written', () => {
      assert.equal(join(dirname(script), code.match(/sourceMappingURL=(.+)\n$/)[1]), join(`${script}.map`));
      const { sources, sourcesContent } = mapOf(script);
      for (const [index, source] of sources.entries()) {
        assert.match(source, /\/src\/.+\.ts$|\/node_modules\//);
        assert.ok(sourcesContent[index] === read(join(dirname(script), source)), `${source} differs.`);
      }
    });
  });
}

test('in each entry, the source map leads from a call to its place in the TypeScript', () => {
  const call = 'customElements.define(';
  const callers = SCRIPTS.filter((script) => read(script).includes(call));
  assert.equal(callers.length, 2);
  for (const script of callers) {
    const linesBefore = read(script).split(call)[0].split('\n');
    const place = new SourceMap(mapOf(script)).findEntry(linesBefore.length - 1, linesBefore.at(-1).length);
    const line = read(join(dirname(script), place.originalSource)).split('\n')[place.originalLine];
    assert.match(place.originalSource, /\.ts$/);
    assert.equal(line.indexOf(call), place.originalColumn);
  }
});
