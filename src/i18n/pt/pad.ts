import type { pad as english } from '../en/pad.js';
import type { Translation } from '../forms.js';

export const pad: Translation<typeof english> = {
  pickBox: 'Toque em uma casa para marcar.',
  entryTitle: '{name}: {box}',
  leads: '{name} lidera por {points}.',
  clear: 'Apagar',
};
