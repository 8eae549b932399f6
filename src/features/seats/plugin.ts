import { knownNames } from '../../storage/names.js';
import type { Plugin, Widget } from '../../ui/feature.js';
import { formTexts } from '../../ui/views/fields.js';
import { fieldStyles } from '../../ui/views/fields.styles.js';
import { seatsView } from './seats.view.js';
import { english } from './texts.js';

export const seatsPlugin = (widget: Widget): Plugin => ({
  texts: [...formTexts, english],
  styles: [fieldStyles],
  panelContent({ name }, { words, record, state }) {
    if (name !== 'seats') return undefined;
    const body = seatsView({
      words,
      seats: record.seats,
      hasDice: widget.storage.kind.name === 'game',
      isOver: state.result !== null,
      knownNames: knownNames(widget.storage.store),
      close: widget.dialog.close,
      change: (command) => widget.changeSeats(command),
    });
    return { title: words.say('seats'), body };
  },
});
