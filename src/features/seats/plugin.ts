import type { PadRecord } from '../../core/pad/record.js';
import { absentNames, departureToRestore } from '../../core/pad/seat-changes.js';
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
    const pad = widget.storage.kind.name === 'pad' ? (record as PadRecord) : undefined;
    const body = seatsView({
      words,
      seats: record.seats,
      hasDice: !pad,
      isOver: state.result !== null,
      knownNames: knownNames(widget.storage.store),
      absentNames: pad ? absentNames(pad) : [],
      restorableSeats: [...record.seats.keys()].filter((seat) => pad && departureToRestore(pad, seat)),
      close: widget.dialog.close,
      change: (command) => widget.changeSeats(command),
    });
    return { title: words.say('seats'), body, isForm: true };
  },
});
