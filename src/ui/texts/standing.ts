/** For a player's place among the day's totals. */
export const standingEnglish = {
  firstPlace: 'First place.',
  betterThan: 'Better than {percent} of {count} players.',
  placeAmong: 'Place {rank} of {count} players.',
  firstToFinish: 'Nobody else has finished yet.',
  rankingSpread: 'Everyone’s totals',
  rankingBand: { one: 'from {from}, {count} player', other: 'from {from}, {count} players' },
};
