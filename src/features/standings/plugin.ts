import type { Plugin } from '../../ui/feature.js';
import { rankingStyles } from '../../ui/views/ranking.styles.js';
import { rankingView } from '../../ui/views/ranking.view.js';
import { tableStyles } from '../../ui/views/data-table.styles.js';
import { standingsStyles } from './standings.styles.js';
import { sheetView } from './standings.view.js';

export const standingsPlugin: Plugin = {
  styles: [tableStyles, rankingStyles, standingsStyles],
  panelContent: ({ name }, { words, state, card }) =>
    name === 'sheet'
      ? { title: words.say('standings'), body: [rankingView(words, state), sheetView(card)] }
      : undefined,
};
