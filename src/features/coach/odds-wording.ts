import type { GameState } from '../../core/game/state.js';
import { COMBINATIONS } from '../../core/rules/card.js';
import { heldFaces } from '../../core/rules/dice.js';
import type { Move } from '../../core/rules/position.js';
import { plainPoints } from '../../core/rules/scoring.js';
import { oddsOf, survivesRoll } from '../../core/strategy/odds.js';
import type { SolverTables } from '../../core/strategy/solver-tables.js';
import type { Additions } from '../../ui/props.js';
import type { Words } from '../../ui/texts/words.js';

/** A note for each open combination, while a person has a roll left. `hinted` is the move of a hint on show. */
export function oddsNotes(
  words: Words,
  tables: SolverTables,
  state: GameState,
  hinted?: Move,
): Additions['boxNotes'] {
  const { result, seats, seat, dice, roll, rules } = state;
  if (result || seats[seat].level || roll === 3) return undefined;
  const card = state.cards[seat];
  const held = heldFaces(dice, state.held);
  // Until the player picks dice, those that a hint marks stand in, so that both show the same figure.
  const keep = !held.length && hinted?.type === 'roll' ? hinted.keep : held;
  const odds = oddsOf(tables, card, keep, roll);
  // To hold only some of the dice is to get ready to throw the rest, which can undo what they make.
  const isAboutToThrow = held.length > 0 && held.length < dice.length;

  const notes: Additions['boxNotes'] = {};
  for (const box of COMBINATIONS) {
    const chance = odds[box];
    if (chance === undefined) continue;
    const isMade = isAboutToThrow ? survivesRoll(box, held) : roll > 0 && plainPoints(box, dice, card, rules);
    notes[box] = isMade ? words.say('oddsMade', { box }) : words.percent(chance);
  }
  return notes;
}
