/** The score pad. */
export const pad = {
  pickBox: 'Press a box to write it.',
  entryTitle: '{name}: {box}',
  leads: '{name} leads by {points}.',
  clear: 'Clear',
};
