export const NUMBER_BOXES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];
export const BOXES = [...NUMBER_BOXES, 'escalera', 'full', 'poker', 'generala', 'doble'];
export const LEVELS = ['easy', 'classic', 'expert', 'champion'];

export const faces = (text) => [...text.replace(/\D/g, '')].map(Number);

export const boxesUnder = (rules) => [
  ...BOXES.slice(0, rules.doble ? 11 : 10),
  ...(rules.chance ? ['chance'] : []),
];

export const at = (dice, roll, card = {}, ...rivals) => ({
  cards: [card, ...rivals],
  seat: 0,
  dice: faces(dice),
  roll,
});

/** A card with all but these boxes scratched. */
export const onlyOpen = (...open) =>
  Object.fromEntries(BOXES.filter((box) => !open.includes(box)).map((box) => [box, 0]));

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** A `rollDie` that throws these faces, and fails when they run out. */
export function scripted(text) {
  const queue = faces(text);
  return () => {
    if (!queue.length) throw new Error('out of scripted dice');
    return queue.shift();
  };
}

export const failureOf = (promise) =>
  promise.then(
    () => 'no error',
    ({ message }) => message,
  );

/** Plays every person's turn with one roll and the first open box. */
export async function playOut(game) {
  for (let state = await game.settled(); !state.result; state = await game.settled()) {
    if (!state.roll) game.roll();
    else game.score(boxesUnder(state.rules).find((box) => state.cards[state.seat][box] === undefined));
  }
  return game.state;
}
