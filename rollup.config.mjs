import { nodeResolve } from '@rollup/plugin-node-resolve';
import { basename, dirname } from 'node:path';
import { linkChunks } from './scripts/bundle/chunks.mjs';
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
  input: 'src/entries/single-file.ts',
  // With no exports it needs no global.
  preserveEntrySignatures: false,
  output: { ...OUTPUT, file: 'dist/generala.js', format: 'iife', inlineDynamicImports: true },
};

/** A feature's chunk is named after its folder. */
const nameOf = ({ name, facadeModuleId }) => (name === 'plugin' ? basename(dirname(facadeModuleId)) : name);

/** The core, and a chunk for each `import()` and for the code that several of those share. */
export const lazyEntry = {
  ...sharedOptions(),
  input: 'src/entries/lazy.ts',
  preserveEntrySignatures: false,
  output: {
    ...OUTPUT,
    dir: 'dist/lazy',
    format: 'cjs',
    minifyInternalExports: true,
    strict: false,
    esModule: false,
    generatedCode: { preset: 'es2015', symbols: false },
    entryFileNames: 'generala.js',
    chunkFileNames: (chunk) => `${nameOf(chunk)}-[hash:6].js`,
    plugins: [linkChunks()],
  },
};

/** Fetches the lazy entry when one of the elements comes near the screen. */
const auto = {
  ...sharedOptions(),
  input: 'src/entries/auto.ts',
  output: { ...OUTPUT, file: 'dist/lazy/auto.js', format: 'es' },
};

/** The script of `embed.html`. */
const embed = {
  ...sharedOptions(),
  input: 'src/entries/embed.ts',
  output: { ...OUTPUT, file: 'dist/embed.js', format: 'iife' },
};

export default [singleFile, lazyEntry, auto, embed];
