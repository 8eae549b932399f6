import { createHash } from 'node:crypto';
import { scoreBox } from 'generala-widget/engine';
import { boxesOf, leadersOf, totalOf } from '../dist/core/rules/card.js';
import { winsInstantly } from '../dist/core/rules/scoring.js';

/** Five faces fixed by their place in a game, so that two players can be dealt the same luck. */
function facesAt(...place) {
  const bytes = createHash('sha256').update(place.join()).digest();
  return [0, 1, 2, 3, 4].map((die) => (bytes.readUInt32LE(die * 4) % 6) + 1);
}

/** Plays strategies against each other without the statechart's timers. Gives the totals and the winners. */
export async function playGame(rules, strategies, seed) {
  const cards = strategies.map(() => ({}));
  for (const round of boxesOf(rules).keys()) {
    for (const [seat, strategy] of strategies.entries()) {
      let kept = [];
      for (let roll = 1; kept; roll++) {
        const dice = [...kept, ...facesAt(seed, round, seat, roll).slice(kept.length)];
        if (winsInstantly(dice, roll, cards[seat], rules))
          return { totals: cards.map(totalOf), winners: [seat] };
        const position = { cards, seat, dice, roll };
        const { box, keep } = await strategy.choose(position);
        if (box) cards[seat] = { ...cards[seat], [box]: scoreBox(box, position, rules) };
        kept = keep;
      }
    }
  }
  return { totals: cards.map(totalOf), winners: leadersOf(cards) };
}
