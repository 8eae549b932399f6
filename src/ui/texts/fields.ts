/** For the fields in which seats are edited. */
export const fieldsEnglish = {
  seatName: 'Name of player {number}',
  seatLevel: 'Who plays seat {number}',
  addSeat: 'Add a player',
  removeSeat: 'Remove player {number}',
  moveUp: 'Move player {number} up',
  moveDown: 'Move player {number} down',
  equalNames: 'Two players are called {name}. An initial would tell them apart.',
  knownNames: 'Played here before:',
  person: 'Person',
};
