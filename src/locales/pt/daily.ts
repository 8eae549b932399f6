import type { Translation } from '../../ui/texts/forms.js';
import type { daily as english } from '../en/daily.js';

export const daily: Translation<typeof english> = {
  dailyOf: 'Partida do dia · {date}',
  dailyPractice: 'Treino · {date}',
  dailyStreak: { one: 'Série: {count} dia', other: 'Série: {count} dias' },
  today: 'A de hoje',
  nextGameIn: 'Próxima partida em {hours} h {minutes} min.',
  expertMade: 'Você fez {total}; o especialista fez {expert} com os mesmos dados.',
  toBeat: 'A superar: {total}',
  myGame: 'Minha partida',
  challengeWon: 'Você venceu o desafio, {total} a {other}!',
  challengeLost: 'O desafio segue de pé: {other} contra seus {total}.',
  challengeTied: 'Você empatou o desafio, {total} a {other}.',
  badLink: 'Esse link está danificado, então esta é a partida comum.',
  shareDaily: 'General, {date}: {points}.',
  shareGame: 'General: {points}.',
  sharePractice: 'No treino.',
  shareAssisted: 'Com ajuda.',
  shareStreak: '{count} dias seguidos.',
  shareDare: 'Você supera com os mesmos dados?',
  shareCopied: 'Copiado. Cole para alguém.',
  shareByHand: 'Copie isto e mande para alguém:',
};
