export const english = {
  rollForFirst: 'Roll for who starts',
  starts: '{name} rolled highest, a {face}, and starts.',
  startsYou: 'You rolled highest, a {face}, and start.',
  waitingGame: 'These players have an unfinished game under these rules. Starting a new one replaces it.',
  resume: 'Go on with the game of {names}',
  staysBehind: 'The game in progress is kept. Choose its players and rules again to go on with it.',
  singleRules: 'Change single rules',
  outOfRange: 'Use a whole number from {min} to {max}.',
};
