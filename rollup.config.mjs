import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';

/** The template minifier's own CSS step predates container queries and relative colours, and drops them. */
const minifyStyles = {
  name: 'minify-styles',
  transform: (code, id) =>
    id.endsWith('.styles.js')
      ? code.replace(/css `([^`]*)`/g, (_, styles) => {
          const minified = transformSync(styles, { loader: 'css', minify: true }).code.trim();
          return `css\`${minified}\``;
        })
      : null,
};

/** The single file registers the elements and exports nothing, so it leaves no global behind. */
const entry = {
  name: 'entry',
  resolveId: (id) => (id === 'generala' ? id : null),
  load: (id) => (id === 'generala' ? `import './dist/index.js';` : null),
};

export default {
  input: 'generala',
  // An IIFE runs as a classic script and as a module.
  output: { file: 'dist/generala.js', format: 'iife', generatedCode: 'es2015' },
  context: 'globalThis',
  treeshake: { propertyReadSideEffects: false },
  plugins: [
    entry,
    nodeResolve({ browser: true }),
    minifyStyles,
    minifyTemplates({
      exclude: ['**/node_modules/**', '**/*.styles.js'],
      failOnError: true,
      options: { minifyOptions: { keepClosingSlash: true, conservativeCollapse: true } },
    }),
    terser({
      ecma: 2022,
      compress: { passes: 3 },
      // ASCII keeps the accents intact on a page served with no charset.
      format: {
        ascii_only: true,
        comments: false,
        preamble:
          '/*! generala-widget (MIT). Includes Lit (BSD-3-Clause, Google LLC) and XState (MIT, David Khourshid). */',
      },
    }),
  ],
};
