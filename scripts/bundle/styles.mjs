import { transformSync } from 'esbuild';

/**
 * Minifies the stylesheets, and shortens their private `--_` properties. The template minifier's own CSS
 * step predates container queries and relative colours, and drops them.
 */
export const minifyStyles = () => ({
  name: 'minify-styles',
  transform: (code, id) =>
    id.endsWith('.styles.js')
      ? code.replace(/css `([^`]*)`/g, (_, styles) => {
          const minified = transformSync(styles, { loader: 'css', minify: true }).code.trim();
          return `css\`${minified.replace(/([,:]) /g, '$1')}\``;
        })
      : null,
  renderChunk(code) {
    const privateName = /--_[a-z-]+/g;
    const names = [...new Set(code.match(privateName))];
    // `--_g` keeps them apart from the short private names of the host page, which are inherited too.
    return code.replace(privateName, (name) => `--_g${names.indexOf(name).toString(36)}`);
  },
});
