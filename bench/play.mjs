import { createHash } from 'node:crypto';
import { scoreBox } from 'generala-widget/engine';

/** Five faces fixed by their place in a game, so that two players can be dealt the same luck. */
function facesAt(...place) {
  const bytes = createHash('sha256').update(place.join()).digest();
  return [0, 1, 2, 3, 4].map((die) => (bytes.readUInt32LE(die * 4) % 6) + 1);
}

const roundsOf = (rules) => 10 + Number(rules.doble) + Number(rules.chance);
const totalOf = (card) => Object.values(card).reduce((sum, points) => sum + points, 0);

/** Plays strategies against each other without the statechart's timers. Gives the totals and the winners. */
export async function playGame(rules, strategies, seed) {
  const cards = strategies.map(() => ({}));
  for (let round = 0; round < roundsOf(rules); round++) {
    for (const [seat, strategy] of strategies.entries()) {
      let kept = [];
      for (let roll = 1; kept; roll++) {
        const dice = [...kept, ...facesAt(seed, round, seat, roll).slice(kept.length)];
        const isServed = roll === 1 && new Set(dice).size === 1 && !('generala' in cards[seat]);
        if (isServed && rules.instantWin) return { totals: cards.map(totalOf), winners: [seat] };
        const position = { cards, seat, dice, roll };
        const { box, keep } = await strategy.choose(position);
        if (box) cards[seat] = { ...cards[seat], [box]: scoreBox(box, position, rules) };
        kept = keep;
      }
    }
  }
  const totals = cards.map(totalOf);
  return { totals, winners: [...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals)) };
}
