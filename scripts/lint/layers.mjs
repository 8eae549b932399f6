import { importsOf, pathInSrc } from './imports.mjs';

/** The folder of `src` that a path is in, or the package or scope that a specifier names. */
const layerOf = (path) => path.split('/')[0];

const featureOf = (path) => /^features\/([^/]+)/.exec(path)?.[1];

/** Its option maps each layer to the layers and packages that it may import. */
export const layers = {
  meta: {
    type: 'problem',
    schema: [{ type: 'object', additionalProperties: { type: 'array', items: { type: 'string' } } }],
    messages: {
      unplaced: 'src/{{layer}} is in no layer. Give it one in eslint.config.mjs.',
      againstLayers: 'Imports point one way: {{layer}} may import only {{allowed}}.',
      otherFeature: 'Features do not import each other. Move what both need down, into ui, storage or core.',
      viewOfElement: 'A view is a function of its props, and never imports an element.',
    },
  },
  create: (context) => ({
    Program(program) {
      const path = pathInSrc(context.filename);
      const layer = layerOf(path);
      const allowed = context.options[0][layer];
      if (!allowed) return context.report({ node: program, messageId: 'unplaced', data: { layer } });

      for (const { specifier, target, loc } of importsOf(context.filename, context.sourceCode.text)) {
        const imported = target ? pathInSrc(target) : specifier;
        if (![layer, ...allowed].includes(layerOf(imported))) {
          const data = { layer, allowed: allowed.join(', ') || 'its own folder' };
          context.report({ loc, messageId: 'againstLayers', data });
        } else if (featureOf(path) && featureOf(imported) && featureOf(path) !== featureOf(imported)) {
          context.report({ loc, messageId: 'otherFeature' });
        } else if (path.endsWith('.view.ts') && imported.endsWith('.element.ts')) {
          context.report({ loc, messageId: 'viewOfElement' });
        }
      }
    },
  }),
};
