import { faceOf, NUMBER_BOXES, type Box } from '../rules/card.js';
import { countOf, FACES, mostAlike, type Face } from '../rules/dice.js';
import type { Move } from '../rules/position.js';
import { straightsOf } from '../rules/scoring.js';
import { bestOf, type Hand } from './hand.js';

/** What a scratch costs in pride: enough to fill Ones or Twos with a single die first. */
const SHAME = 2;

/** Plays by rules of thumb. */
export function classicMove(hand: Hand): Move {
  const { dice, roll, open, pointsIn } = hand;
  const made = (['doble', 'generala', 'poker', 'full', 'escalera'] as const).find(
    (box) => open.includes(box) && pointsIn(box),
  );
  // The spare die of a Poker armado is a free try at the Generala.
  const hasFreeTry = made === 'poker' && roll === 2 && mostAlike(dice) === 4 && wantsFive(hand);
  if (made && !hasFreeTry) return { type: 'score', box: made };
  const keep = roll < 3 ? diceToKeep(hand) : dice;
  if (keep.length < 5) return { type: 'roll', keep };
  return { type: 'score', box: bestOf(open, (box) => (pointsIn(box) || -SHAME) - worthKeeping(box, hand)) };
}

const wantsFive = ({ open, card }: Hand): boolean =>
  open.includes('generala') || (open.includes('doble') && Boolean(card.generala));

/** The most dice that belong to one straight. */
export function partOfStraight({ dice, rules }: Hand): Face[] {
  const parts = straightsOf(rules).map((straight) =>
    straight.filter((face, index) => countOf(straight.slice(0, index), face) < countOf(dice, face)),
  );
  return bestOf(parts, (part) => part.length * 10 + completions(part, parts));
}

const completions = (part: Face[], parts: Face[][]): number =>
  parts.filter((other) => part.every((face) => other.includes(face))).length;

function isOpenEnded(part: Face[], { rules }: Hand): boolean {
  return part.length === 4 && completions(part, straightsOf(rules)) > 1;
}

function diceToKeep(hand: Hand): readonly Face[] {
  const { dice, roll, open } = hand;
  const hasBox = (face: Face) => open.includes(NUMBER_BOXES[face - 1]);
  const wantsAlike = open.includes('poker') || wantsFive(hand);
  const straight = open.includes('escalera') ? partOfStraight(hand) : [];
  if (isOpenEnded(straight, hand)) return straight;

  const pairs = FACES.filter((face) => countOf(dice, face) >= 2);
  if (open.includes('full') && pairs.length === 2) return dice.filter((die) => pairs.includes(die));

  // Without its number box a face is only worth chasing as part of a combination.
  const alikeNeeded = open.includes('poker') || open.includes('full') ? 2 : open.some(faceOf) ? 3 : 1;
  const wantsAnyFace = wantsAlike || open.includes('full');
  const useful = FACES.filter((face) => hasBox(face) || (wantsAnyFace && countOf(dice, face) >= alikeNeeded));
  const appeal = (face: Face) => countOf(dice, face) + (hasBox(face) ? 0.5 : 0) + face / 20;
  const face = useful.length ? bestOf(useful, appeal) : undefined;
  const alike = dice.filter((die) => die === face);
  if (straight.length > 2 * alike.length) return straight;
  if (face) return alike.slice(0, hasBox(face) || wantsAlike ? 5 : 3);
  return open.includes('chance') ? dice.filter((die) => die >= 6 - roll) : [];
}

/** Roughly what a box brings if it is left for a later turn. The cheapest is given up first. */
function worthKeeping(box: Box, { card, open }: Hand): number {
  const face = faceOf(box);
  if (face) return 2.4 * face - 0.5;
  if (box === 'doble') return card.generala ? 7 : 0.5;
  if (box === 'generala') return open.length > 3 ? 12 : 6;
  return { escalera: 11, full: 16, poker: 20 }[box as string] ?? 22;
}
