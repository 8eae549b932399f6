import type { Plugin, Widget } from '../../ui/feature.js';
import { tableStyles } from '../../ui/views/data-table.styles.js';
import { helpStyles } from './help.styles.js';
import { helpView } from './help.view.js';
import { english } from './texts.js';

export const helpPlugin = (widget: Widget): Plugin => ({
  texts: [english],
  styles: [tableStyles, helpStyles],
  panelContent: ({ name }, props) =>
    name === 'help' ? { title: props.words.say('help'), body: helpView(props, widget) } : undefined,
});
