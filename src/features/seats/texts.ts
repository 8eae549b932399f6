export const english = {
  done: 'Done',
  seatsNote: 'Points stay with their seat. Changing who plays one in mid-game makes the game assisted.',
  padSeatsNote:
    'Points stay with their owners. A late arrival catches up, and someone removed comes back with their points.',
  restorePoints: 'Give {name} their points back',
};
