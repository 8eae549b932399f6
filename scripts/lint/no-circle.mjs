import { readFileSync, statSync } from 'node:fs';
import { importsOf, pathInSrc } from './imports.mjs';

/** Kept with each file's date, as an editor runs one linter for hours. */
const known = new Map();

function targetsOf(file) {
  const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (changedAt === undefined) return [];
  if (known.get(file)?.changedAt !== changedAt) {
    const targets = importsOf(file, readFileSync(file, 'utf8')).flatMap(({ target }) => target ?? []);
    known.set(file, { changedAt, targets });
  }
  return known.get(file).targets;
}

/** The shortest chain of imports from one file to another, if there is any. */
function chainBetween(start, end) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === end) return chain;
    for (const target of targetsOf(file)) {
      if (!chains.has(target)) chains.set(target, [...chain, target]);
    }
  }
  return undefined;
}

/** Unlike eslint-plugin-import's `no-cycle`, this follows imports of types too. */
export const noCircle = {
  meta: { type: 'problem', schema: [], messages: { circle: 'This import closes a circle: {{circle}}.' } },
  create: (context) => ({
    Program() {
      for (const { target, loc } of importsOf(context.filename, context.sourceCode.text)) {
        const wayBack = target && chainBetween(target, context.filename);
        if (!wayBack) continue;
        const circle = [context.filename, ...wayBack].map(pathInSrc).join(' > ');
        context.report({ loc, messageId: 'circle', data: { circle } });
      }
    },
  }),
};
