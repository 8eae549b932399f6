import { transform } from 'esbuild';
import { minify } from 'terser';

const NOTICE =
  '/*! generala-widget (MIT), with Lit (BSD-3-Clause, Google LLC) and XState (MIT, David Khourshid) */';

/** Turns template literals into strings: minifiers that sites put in front eat the spaces of nested ones. */
export const lowerTemplateLiterals = () => ({
  name: 'lower-template-literals',
  renderChunk: (code, _chunk, { format }) =>
    transform(code, {
      target: 'es2022',
      supported: { 'template-literal': false },
      // Told of the format, esbuild keeps its helpers out of a classic script's global scope.
      format: format === 'iife' ? 'iife' : 'esm',
      sourcemap: true,
    }),
});

export const minifyScript = () => ({
  name: 'minify-script',
  renderChunk: (code, _chunk, { format }) =>
    minify(code, {
      ecma: 2022,
      module: format !== 'iife',
      compress: { passes: 2 },
      // ASCII keeps the accents intact on a page served with no charset.
      format: { ascii_only: true, comments: false, preamble: NOTICE },
      sourceMap: true,
    }),
});
