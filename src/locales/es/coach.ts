import type { Translation } from '../../ui/texts/forms.js';
import type { coach as english } from '../en/coach.js';

export const coach: Translation<typeof english> = {
  hintAim: '{move} y buscar {box} ({chance} de chances).',
  hintWrite: '{move}: nada rinde más.',
  hintScratch: '{move}: es lo que menos cuesta.',
  hintGamble: '{move}: vas atrás, hay que arriesgar.',
  hintBank: '{move}: cuida mejor tu ventaja.',
  hintNext: 'Si no: {move}, {cost} menos.',
  hintTie: 'Da casi igual: {move}.',
  hintNextWin: 'Si no: {move}, con {cost} menos de chances.',
  hintNextClose: 'Si no: {move}, con algo menos de chances.',
  hintRoughly: 'cerca de {chance}',
  hintMore: '{move} y buscar más {box} ({chance} de chances).',
  hintSum: '{move} y buscar una suma alta en {box}.',
  hintSafe: 'Ya tenés {box}.',
  hintSave: '{move}: deja {box} para después.',
  hintWin: '{move}: es tu mejor chance de ganar.',
  hintMove: '{move}.',
  hintForPoints: 'Por ahora, solo por puntos.',
  oddsMade: { full: 'hecho', poker: 'hecho', other: 'hecha' },
};
