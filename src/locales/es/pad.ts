import type { Translation } from '../../ui/texts/forms.js';
import type { pad as english } from '../en/pad.js';

export const pad: Translation<typeof english> = {
  pickBox: 'Tocá una casilla para anotar.',
  entryTitle: '{name}: {box}',
  leads: 'Va ganando {name} por {points}.',
  clear: 'Borrar',
  due: 'Corresponde {box}.',
  catchingUp: 'Se pone al día: le faltan {count} turnos.',
  carriesDoble: 'No se puede tachar ni borrar con la Doble anotada. Borrá primero la Doble.',
  needsGeneralaFirst: 'La Doble solo vale con la Generala anotada.',
  rematch: 'Revancha',
  tally: 'Ganadas hasta ahora: {wins}.',
  tallyEntry: '{name} {count}',
  padUndoes: 'Deshace el {points} de {name} en {box}.',
  padUndoesClear: 'Repone lo que {name} tenía en {box}.',
  padUndoesScratch: 'Deshace el tachado de {name} en {box}.',
  padUndoesInstant: 'Deshace la servida de {name}.',
  padUndoesDeparture: 'Trae de vuelta a {name}.',
  padUndone: 'Se deshizo el {points} de {name} en {box}.',
  padUndoneClear: 'Se repuso lo que {name} tenía en {box}.',
  padUndoneScratch: 'Se deshizo el tachado de {name} en {box}.',
  padUndoneInstant: 'Se deshizo la servida de {name}.',
  padUndoneDeparture: 'Volvió {name}.',
};
