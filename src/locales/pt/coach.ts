import type { Translation } from '../../ui/texts/forms.js';
import type { coach as english } from '../en/coach.js';

export const coach: Translation<typeof english> = {
  hintAim: '{move} e tentar {box} ({chance} de chance).',
  hintWrite: '{move}: nada rende mais.',
  hintScratch: '{move}: é o que custa menos.',
  hintGamble: '{move}: você está atrás, arrisque.',
  hintBank: '{move}: protege melhor sua vantagem.',
  hintNext: 'Senão: {move}, {cost} a menos.',
  hintTie: 'Quase igual: {move}.',
  hintNextWin: 'Senão: {move}, com {cost} a menos de chance.',
  hintNextClose: 'Senão: {move}, com chance um pouco menor.',
  hintRoughly: 'uns {chance}',
  hintMore: '{move} e tentar somar mais em {box} ({chance} de chance).',
  hintSum: '{move} e tentar uma soma alta em {box}.',
  hintSafe: 'Você já tem {box}.',
  hintSave: '{move}: deixa {box} para depois.',
  hintWin: '{move}: é sua melhor chance de vencer.',
  hintMove: '{move}.',
  hintForPoints: 'Por ora, só por pontos.',
  oddsMade: { generala: 'feito', doble: 'feito', other: 'feita' },
};
