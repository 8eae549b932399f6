import type { study as english } from '../en/study.js';
import type { Translation } from '../forms.js';

export const study: Translation<typeof english> = {
  statsBest: 'Mejor total',
  statsGames: 'Partidas',
  statsWins: 'Ganadas',
  statsMean: 'Promedio',
  statsNote: 'Con estas reglas. No salen de este navegador.',
  statsClear: 'Borrar marcas',
  statsConfirm: 'Tocá de nuevo para borrar',
  par: 'Par',
  luck: 'Suerte',
  mistakes: 'Errores',
  traded: 'Cedido para ganar',
  expectedTotal: 'Total esperado',
  reviewNote: 'El par es el total promedio del juego perfecto con estas reglas.',
  chart: 'Probabilidad de ganar',
  chartRange: '{start} al empezar y {end} al final. Mínimo {low}, máximo {high}.',
  costliest: 'Las decisiones más caras',
  noMistakes: 'Ni un punto regalado.',
  decisionAt: 'Vuelta {round}, tiro {roll}',
  decisionPlayed: '{move}.',
  decisionBetter: 'Mejor: {move}',
  decisionTraded: 'Cedido por más probabilidad de ganar',
  faces: 'Caras que salieron',
};
