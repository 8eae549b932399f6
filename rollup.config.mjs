import { nodeResolve } from '@rollup/plugin-node-resolve';
import { basename, dirname } from 'node:path';
import { checkPieces } from './scripts/bundle/pieces.mjs';
import { lowerTemplateLiterals, minifyScript } from './scripts/bundle/script.mjs';
import { minifyMarkup, minifyStyles } from './scripts/bundle/templates.mjs';
import { compileTypeScript } from './scripts/bundle/typescript.mjs';

const OUTPUT = { generatedCode: 'es2015', sourcemap: true };

const sharedOptions = () => ({
  onLog: (level, log, report) => report(level === 'warn' ? 'error' : level, log),
  plugins: [
    compileTypeScript(),
    // Named here, or else NODE_ENV would choose which builds of Lit and XState are shipped.
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    minifyMarkup(),
    minifyStyles(),
    lowerTemplateLiterals(),
    minifyScript(),
  ],
});

/** Everything in one IIFE, which runs as a classic script and as a module. */
export const singleFile = {
  ...sharedOptions(),
  input: 'src/entries/index.ts',
  // With no exports it needs no global.
  preserveEntrySignatures: false,
  output: { ...OUTPUT, file: 'dist/generala.js', format: 'iife', inlineDynamicImports: true },
};

/** A piece that gathers a folder's files is named after the folder. */
function nameOf({ isDynamicEntry, name, facadeModuleId }) {
  if (!isDynamicEntry) return 'core';
  return name === 'fetched' ? basename(dirname(facadeModuleId)) : name;
}

/** A core, and a piece for each `import()`. */
export const lazyEntry = {
  ...sharedOptions(),
  input: 'src/entries/lazy.ts',
  // This moves the core out of the entry. A page may ask for `generala.js?ver=3`, and a piece that imported
  // plain `generala.js` would then run a second copy.
  preserveEntrySignatures: 'strict',
  output: {
    ...OUTPUT,
    dir: 'dist/lazy',
    format: 'es',
    entryFileNames: 'generala.js',
    chunkFileNames: (chunk) => `${nameOf(chunk)}-[hash].js`,
    plugins: [checkPieces()],
  },
};

/** The script of `embed.html`. */
const embed = {
  ...sharedOptions(),
  input: 'src/entries/embed.ts',
  output: { ...OUTPUT, file: 'dist/embed.js', format: 'iife' },
};

export default [singleFile, lazyEntry, embed];
