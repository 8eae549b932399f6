/** For a player's place in the day's ranking. */
export const standingEnglish = {
  betterThan: 'Better than {percent} of {count} players.',
  placeAmong: 'Place {rank} of {count} players.',
  firstToFinish: 'Nobody else has finished yet.',
};
