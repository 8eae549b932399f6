import type { Translation } from '../../ui/texts/forms.js';
import type { pad as english } from '../en/pad.js';

export const pad: Translation<typeof english> = {
  pickBox: 'Toque em uma casa para marcar.',
  entryTitle: '{name}: {box}',
  leads: '{name} lidera por {points}.',
  clear: 'Apagar',
  due: 'A casa da vez é {box}.',
  catchingUp: 'Recuperando: faltam {count} vezes.',
  carriesDoble: 'Não dá para riscar nem apagar com o Duplo marcado. Apague primeiro o Duplo.',
  needsGeneralaFirst: 'O Duplo só vale com o General marcado.',
  rematch: 'Revanche',
  tally: 'Vitórias até agora: {wins}.',
  tallyEntry: '{name} {count}',
  padUndoes: 'Desfaz o {points} de {name} em {box}.',
  padUndoesClear: 'Repõe o que {name} tinha em {box}.',
  padUndoesScratch: 'Desfaz o risco de {name} em {box}.',
  padUndoesInstant: 'Desfaz a vitória imediata de {name}.',
  padUndoesDeparture: 'Traz {name} de volta.',
  padUndone: 'Desfeito o {points} de {name} em {box}.',
  padUndoneClear: 'Reposto o que {name} tinha em {box}.',
  padUndoneScratch: 'Desfeito o risco de {name} em {box}.',
  padUndoneInstant: 'Desfeita a vitória imediata de {name}.',
  padUndoneDeparture: '{name} voltou.',
};
