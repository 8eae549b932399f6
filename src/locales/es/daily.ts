import type { Translation } from '../../ui/texts/forms.js';
import type { daily as english } from '../en/daily.js';

export const daily: Translation<typeof english> = {
  dailyOf: 'Partida del día · {date}',
  dailyPractice: 'Práctica · {date}',
  dailyStreak: { one: 'Racha: {count} día', other: 'Racha: {count} días' },
  today: 'La de hoy',
  nextGameIn: 'Próxima partida en {hours} h {minutes} min.',
  expertMade: 'Hiciste {total}; el experto hizo {expert} con los mismos dados.',
  toBeat: 'A superar: {total}',
  myGame: 'Mi partida',
  challengeWon: '¡Superaste el desafío, {total} a {other}!',
  challengeLost: 'El desafío sigue en pie: {other} contra tus {total}.',
  challengeTied: 'Empataste el desafío, {total} a {other}.',
  badLink: 'Ese enlace está roto, así que esta es la partida común.',
  shareDaily: 'Generala, {date}: {points}.',
  shareGame: 'Generala: {points}.',
  sharePractice: 'De práctica.',
  shareAssisted: 'Con ayuda.',
  shareStreak: '{count} días seguidos.',
  shareDare: '¿Lo superás con los mismos dados?',
  shareCopied: 'Copiado. Pegáselo a alguien.',
  shareByHand: 'Copiá esto y mandáselo a alguien:',
};
