import type { study as english } from '../en/study.js';
import type { Translation } from '../forms.js';

export const study: Translation<typeof english> = {
  statsBest: 'Melhor total',
  statsGames: 'Partidas',
  statsWins: 'Vitórias',
  statsMean: 'Média',
  statsNote: 'Com estas regras. Não saem deste navegador.',
  statsClear: 'Apagar marcas',
  statsConfirm: 'Toque de novo para apagar',
  par: 'Par',
  luck: 'Sorte',
  mistakes: 'Erros',
  traded: 'Cedido para vencer',
  expectedTotal: 'Total esperado',
  reviewNote: 'O par é o total médio do jogo perfeito com estas regras.',
  chart: 'Probabilidade de vencer',
  chartRange: '{start} no início e {end} no fim. Mínimo {low}, máximo {high}.',
  costliest: 'As decisões mais caras',
  noMistakes: 'Nenhum ponto desperdiçado.',
  decisionAt: 'Rodada {round}, lance {roll}',
  decisionPlayed: '{move}.',
  decisionBetter: 'Melhor: {move}',
  decisionTraded: 'Cedido por mais probabilidade de vencer',
  faces: 'Faces que saíram',
};
