import type { Texts } from './en.js';

// River Plate Spanish, with *vos*. Model-written.
export const es: Texts = {
  back: 'Volver',
  play: 'Jugar',
  playNote: 'Contra la compu, o pasando el teléfono',
  today: 'La partida de hoy',
  todayNote: 'Los mismos dados para todos',
  friends: 'Con amigos',
  friendsNote: 'Ahora, o un turno por día',
  pad: 'Anotador',
  padNote: 'Para jugar con dados de verdad',
  underWay: (round, totals) => `En curso: vuelta ${round} · ${totals}`,
  played: (total) => `Ya jugaste: ${total} puntos`,
  streak: (days) => `${days} días seguidos`,
  waiting: (games) => (games === 1 ? 'Te toca en una partida' : `Te toca en ${games} partidas`),
  games: (games) => (games === 1 ? 'Una partida en curso' : `${games} partidas en curso`),

  computer: 'la computadora',
  turn: (rivals) => `Te toca contra ${rivals}`,
  reminder: (hours) =>
    hours > 1 ? `Tu turno termina en ${hours} horas` : 'Tu turno termina en menos de una hora',
  against: (rivals) => `Contra ${rivals}`,
  won: (rivals) => `Ganaste contra ${rivals}`,
  lost: (winner) => `Ganó ${winner}`,
  draw: 'La partida terminó en empate',
  you: 'Vos',
};
