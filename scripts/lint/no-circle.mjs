import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { importsOf, pathInSrc } from './imports.mjs';

/** Kept with each file's date, as an editor runs one linter for hours. */
const known = new Map();

function targetsOf(file) {
  const changedAt = statSync(file).mtimeMs;
  if (known.get(file)?.changedAt !== changedAt) {
    const targets = importsOf(file, readFileSync(file, 'utf8')).flatMap(({ target }) => target ?? []);
    known.set(file, { changedAt, targets });
  }
  return known.get(file).targets;
}

/** The file or subfolder of `folder` that a path is in, or `..` if it is outside. */
const childOf = (folder, path) => relative(folder, path).split(sep)[0];

/** For each file and subfolder of a folder, the others that anything in it imports. */
function importsAmong(folder) {
  const graph = new Map();
  for (const name of readdirSync(folder, { recursive: true }).filter((each) => each.endsWith('.ts'))) {
    const child = name.split(sep)[0];
    const imported = targetsOf(join(folder, name)).map((target) => childOf(folder, target));
    graph.set(child, new Set([...(graph.get(child) ?? []), ...imported]));
  }
  return graph;
}

/** The shortest chain of imports from one child to another, if there is any. */
function chainBetween(graph, start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [child, chain] of chains) {
    if (child === end) return chain;
    for (const next of graph.get(child) ?? []) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/** In every folder, imports among its files and subfolders point one way. Imports of types count too. */
export const noCircle = {
  meta: {
    type: 'problem',
    schema: [],
    messages: { circle: 'In {{folder}} this import closes a circle: {{circle}}.' },
  },
  create: (context) => ({
    Program() {
      const { filename } = context;
      const graphs = new Map();
      for (const { target, loc } of importsOf(filename, context.sourceCode.text)) {
        // The server's imports of the widget's core leave its `src`, and nothing there imports the server.
        if (!target || target.split(`${sep}src${sep}`)[0] !== filename.split(`${sep}src${sep}`)[0]) continue;
        let folder = dirname(filename);
        while (childOf(folder, target) === '..') folder = dirname(folder);
        if (!graphs.has(folder)) graphs.set(folder, importsAmong(folder));
        const own = childOf(folder, filename);
        const wayBack = chainBetween(graphs.get(folder), childOf(folder, target), own);
        const data = {
          folder: `src/${pathInSrc(folder + sep)}`,
          circle: [own, ...(wayBack ?? [])].join(' > '),
        };
        if (wayBack) context.report({ loc, messageId: 'circle', data });
      }
    },
  }),
};
