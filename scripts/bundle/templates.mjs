import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transformSync } from 'esbuild';

const OWN_SOURCES = { exclude: '**/node_modules/**', failOnError: true };

/** Shortens each run of white space in `html` and `svg` templates to one space. */
export const minifyMarkup = () =>
  minifyLiterals({
    ...OWN_SOURCES,
    options: {
      shouldMinify: ({ tag }) => tag === 'html' || tag === 'svg',
      shouldMinifyCSS: () => false,
      // Each of these turns off a default that can change what a template means.
      minifyOptions: {
        conservativeCollapse: true,
        keepClosingSlash: true,
        decodeEntities: false,
        removeEmptyAttributes: false,
        minifyCSS: false,
      },
    },
  });

/** With an expression or an escape in it, a template's text is not yet the CSS that the browser gets. */
const isPlainCss = ({ tag, parts }) => tag === 'css' && parts.length === 1 && !parts[0].text.includes('\\');

function withoutWhiteSpace(css) {
  const { code, warnings } = transformSync(css, { loader: 'css', minifyWhitespace: true, charset: 'utf8' });
  if (warnings.length) throw new Error(`${warnings[0].text}: ${warnings[0].location.lineText.trim()}`);
  return code.trim();
}

/** Takes white space and comments out of `css` templates. The plugin's own step drops fallback declarations. */
export const minifyStyles = () =>
  minifyLiterals({
    ...OWN_SOURCES,
    options: {
      shouldMinify: () => false,
      shouldMinifyCSS: isPlainCss,
      minifyOptions: { minifyCSS: withoutWhiteSpace },
    },
  });
