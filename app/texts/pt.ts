import type { Texts } from './en.js';

// Brazilian Portuguese. Model-written.
export const pt: Texts = {
  back: 'Voltar',
  play: 'Jogar',
  playNote: 'Contra o computador, ou passando o celular',
  today: 'Partida de hoje',
  todayNote: 'Os mesmos dados para todos',
  friends: 'Com amigos',
  friendsNote: 'Agora, ou uma vez por dia',
  pad: 'Bloco de pontos',
  padNote: 'Para jogar com dados de verdade',
  underWay: (round, totals) => `Em andamento: rodada ${round} · ${totals}`,
  played: (total) => `Já jogada: ${total} pontos`,
  streak: (days) => `${days} dias seguidos`,
  waiting: (games) => (games === 1 ? 'É a sua vez em uma partida' : `É a sua vez em ${games} partidas`),
  games: (games) => (games === 1 ? 'Uma partida em andamento' : `${games} partidas em andamento`),

  computer: 'o computador',
  turn: (rivals) => `Sua vez contra ${rivals}`,
  reminder: (hours) =>
    hours > 1 ? `A sua vez termina em ${hours} horas` : 'A sua vez termina em menos de uma hora',
  against: (rivals) => `Contra ${rivals}`,
  won: (rivals) => `Você venceu contra ${rivals}`,
  lost: (winner) => `${winner} venceu`,
  draw: 'A partida terminou empatada',
  you: 'Você',
};
