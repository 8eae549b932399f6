import type { coach as english } from '../en/coach.js';
import type { Translation } from '../forms.js';

export const coach: Translation<typeof english> = {
  hintAim: '{move} e tentar {box} ({chance} de chance).',
  hintWrite: '{move}: nada rende mais.',
  hintScratch: '{move}: é o que custa menos.',
  hintGamble: '{move}: você está atrás, arrisque.',
  hintBank: '{move}: protege melhor sua vantagem.',
  hintNext: 'Senão: {move}, {cost} a menos.',
  hintTie: 'Quase igual: {move}.',
  hintNextWin: 'Senão: {move}, com {cost} a menos de chance.',
};
