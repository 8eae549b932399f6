import { dirname, resolve, sep } from 'node:path';
import ts from 'typescript';

function specifierOf(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node)) return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
    return node.arguments[0];
  return undefined;
}

/**
 * Every import in a source: static or `import()`, of values or of types. `target` is the source that it leads
 * to, unless it names a package.
 */
export function importsOf(file, text) {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  const imports = [];
  function visit(node) {
    const literal = specifierOf(node);
    if (literal && ts.isStringLiteralLike(literal)) {
      const specifier = literal.text;
      const { line, character } = source.getLineAndCharacterOfPosition(literal.getStart(source));
      const target = specifier.startsWith('.')
        ? resolve(dirname(file), specifier.replace(/\.js$/, '.ts'))
        : undefined;
      imports.push({ specifier, target, loc: { line: line + 1, column: character } });
    }
    ts.forEachChild(node, visit);
  }
  visit(source);
  return imports;
}

/** A source's path below `src`, with forward slashes. */
export const pathInSrc = (file) => file.replaceAll(sep, '/').split('/src/').at(-1);
