import { scoreBox } from 'generala-widget/engine';

/* The textbook solver: for each card and each hold, it sums over every way that the other dice can fall. */

const BOXES = 'ones twos threes fours fives sixes escalera full poker generala doble'.split(' ');
const FACES = [1, 2, 3, 4, 5, 6];

const throwsOf = (count) =>
  count ? throwsOf(count - 1).flatMap((dice) => FACES.map((face) => [...dice, face])) : [[]];
const keyOf = (dice) => dice.toSorted().join('');
const diceOf = (key) => [...key].map(Number);

/** The expected total of an empty card of eleven boxes, filled in any order. */
export function expectedTotal(rules) {
  const hands = [...new Set(throwsOf(5).map(keyOf))];
  const holdsOf = (hand) => [
    ...new Set(
      Array.from({ length: 31 }, (_, mask) => [...hand].filter((_, die) => mask & (1 << die)).join('')),
    ),
  ];
  const holds = [...new Set(hands.flatMap(holdsOf))];
  const choices = hands.map((hand) => holdsOf(hand).map((hold) => holds.indexOf(hold)));
  const outcomes = holds.map((hold) => {
    const chances = new Map();
    const throws = throwsOf(5 - hold.length);
    for (const dice of throws) {
      const hand = hands.indexOf(keyOf([...diceOf(hold), ...dice]));
      chances.set(hand, (chances.get(hand) ?? 0) + 1 / throws.length);
    }
    return [...chances];
  });
  const average = (outcome, values) =>
    outcome.reduce((sum, [hand, chance]) => sum + chance * values[hand], 0);

  const pointsTable = (card, roll) =>
    BOXES.map((box) =>
      hands.map((hand) => scoreBox(box, { cards: [card], seat: 0, dice: diceOf(hand), roll }, rules)),
    );
  const points = [{}, { generala: rules.generalaPoints }].map((card) =>
    [1, 2, 3].map((roll) => pointsTable(card, roll)),
  );

  const known = new Map();
  function toCome(open, hasGenerala) {
    const key = `${open} ${hasGenerala}`;
    if (!open.length || known.has(key)) return known.get(key) ?? 0;
    const after = open.map((box) => {
      const rest = open.filter((other) => other !== box);
      return [toCome(rest, hasGenerala), toCome(rest, BOXES[box] === 'generala' ? 1 : hasGenerala)];
    });
    let values;
    for (const roll of [3, 2, 1]) {
      const rolling = values && outcomes.map((outcome) => average(outcome, values));
      values = hands.map((_, hand) => {
        const writing = open.map((box, index) => {
          const written = points[hasGenerala][roll - 1][box][hand];
          return written + after[index][Math.sign(written)];
        });
        return Math.max(...writing, ...(rolling ? choices[hand].map((hold) => rolling[hold]) : []));
      });
    }
    known.set(key, average(outcomes[holds.indexOf('')], values));
    return known.get(key);
  }
  return toCome([...BOXES.keys()], 0);
}
