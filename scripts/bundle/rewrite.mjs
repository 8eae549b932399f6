import ts from 'typescript';

/**
 * Replaces each node for which `replacementFor(node, statement)` returns code; `statement` is the top-level one
 * around it. A node replaced by nothing takes its comma along.
 */
export function rewrite(code, replacementFor) {
  const pieces = [];
  let copied = 0;
  for (const statement of ts.createSourceFile('code.js', code, ts.ScriptTarget.Latest, true).statements) {
    const visit = (node) => {
      const text = replacementFor(node, statement);
      if (text === undefined) return ts.forEachChild(node, visit);
      pieces.push(code.slice(copied, node.getStart()), text);
      copied = node.end + Number(!text && code[node.end] === ',');
    };
    ts.forEachChild(statement, visit);
  }
  return pieces.join('') + code.slice(copied);
}
