export const en = {
  back: 'Back',
  play: 'Play',
  playNote: 'Against the computer, or in turns',
  today: 'Today’s game',
  todayNote: 'The same dice for everyone',
  friends: 'With friends',
  friendsNote: 'Now, or a turn a day',
  pad: 'Score pad',
  padNote: 'For a game with real dice',
  underWay: (round: number, totals: string) => `Under way: round ${round} · ${totals}`,
  played: (total: number) => `Played: ${total} points`,
  streak: (days: number) => `${days} days in a row`,
  waiting: (games: number) =>
    games === 1 ? 'It is your turn in one game' : `It is your turn in ${games} games`,
  games: (games: number) => (games === 1 ? 'One game under way' : `${games} games under way`),

  // Notifications
  computer: 'the computer',
  turn: (rivals: string) => `Your turn against ${rivals}`,
  reminder: (hours: number) =>
    hours > 1 ? `Your turn ends in ${hours} hours` : 'Your turn ends within the hour',
  against: (rivals: string) => `Against ${rivals}`,
  won: (rivals: string) => `You won against ${rivals}`,
  lost: (winner: string) => `${winner} won`,
  draw: 'The game ended in a draw',
  you: 'You',
};

export type Texts = typeof en;
