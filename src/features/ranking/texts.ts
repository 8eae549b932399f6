export const english = {
  rankingToday: 'Today’s ranking',
  rankingDay: 'No. {number} · {date}',
  rankingEarlier: 'The day before',
  rankingLater: 'The day after',
  rankingPlayers: { one: '{count} player has finished.', other: '{count} players have finished.' },
  rankingEmpty: 'Nobody has finished yet.',
  rankingNobody: 'Nobody finished that day.',
  rankingUnreachable: 'The ranking cannot be reached just now.',
  rankingPlace: 'Place',
  rankingPlayer: 'Player',
  rankingYou: '{name} (you)',
  rankingGivenAway: 'Given away',
  rankingGivenAwayNote:
    'Given away is what a player’s choices lost, on average, against the best ones. The less, the better they played.',
  rankingOwnName: 'In rankings you are {name}.',
  eraseMe: 'Erase my data',
  eraseQuestion:
    'Your results, your streak, your place in any league and your list of games with friends will be erased from the server for good.',
  eraseFailed: 'That did not work, so your data may still be on the server. Try again in a while.',
  erased: 'Your data has been erased from the server.',
};
