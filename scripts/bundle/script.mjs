import { minify } from 'terser';
import ts from 'typescript';
import { internalNames } from './names.mjs';
import { rewrite } from './rewrite.mjs';

const NOTICE =
  '/*! generala-widget (MIT), with Lit (BSD-3-Clause, Google LLC) and XState (MIT, David Khourshid) */';

export const minifyScript = () => ({
  name: 'minify-script',

  // Terser gives every private name of the bundle its own short one, though each class can use the same few.
  transform(code) {
    const names = [];
    return rewrite(code, (node) => {
      if (!ts.isPrivateIdentifier(node)) return undefined;
      if (!names.includes(node.text)) names.push(node.text);
      return `#p${names.indexOf(node.text)}`;
    });
  },

  async renderChunk(code, chunk) {
    const internal = new RegExp(`^(${internalNames(code, chunk).join('|')})$`);
    // One keyword for both lets neighbouring declarations merge.
    const minified = await minify(code.replace(/^(\s*(?:for \()?)const /gm, '$1let '), {
      ecma: 2022,
      compress: { passes: 2, pure_getters: true },
      mangle: { properties: { builtins: true, regex: internal } },
      // ASCII keeps the accents intact on a page served with no charset.
      format: { ascii_only: true, comments: false, preamble: NOTICE },
    });
    return minified.code;
  },
});
