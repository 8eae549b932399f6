import type { pad as english } from '../en/pad.js';
import type { Translation } from '../forms.js';

export const pad: Translation<typeof english> = {
  pickBox: 'Tocá una casilla para anotar.',
  entryTitle: '{name}: {box}',
  leads: 'Va ganando {name} por {points}.',
  clear: 'Borrar',
};
