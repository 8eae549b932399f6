import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { orderedEntry } from './scripts/bundle/entry.mjs';
import { shareLanguageKeys } from './scripts/bundle/languages.mjs';
import { minifyScript } from './scripts/bundle/script.mjs';
import { minifyStyles } from './scripts/bundle/styles.mjs';
import { trimXState } from './scripts/bundle/xstate.mjs';

/** Bundles what `tsc` wrote into the single file. */
export default {
  input: 'generala',
  // An IIFE runs as a classic script and as a module.
  output: { file: 'dist/generala.js', format: 'iife', generatedCode: 'es2015' },
  context: 'globalThis',
  treeshake: { propertyReadSideEffects: false },
  plugins: [
    orderedEntry('generala'),
    shareLanguageKeys(),
    nodeResolve({ browser: true }),
    trimXState(),
    minifyStyles(),
    minifyTemplates({
      exclude: ['**/node_modules/**', '**/*.styles.js'],
      failOnError: true,
      options: { minifyOptions: { keepClosingSlash: true, conservativeCollapse: true } },
    }),
    minifyScript(),
  ],
};
