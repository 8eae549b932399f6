export const english = {
  opponentTitle: 'Choose your opponent',
  easyAbout: 'A beginner, who takes the first thing that looks good.',
  classicAbout: 'Plays by the old café rules of thumb.',
  expertAbout: 'Works out the most points, and never looks at your card.',
  championAbout: 'Watches the score: bold when behind, careful when ahead.',
  opponentWins: { one: 'You have won once.', other: 'You have won {count} times.' },
  opponentAsk: 'Start a new game against {name}?',
  nextOpponent: 'Play {name}',
};
