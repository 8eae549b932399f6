import type { RollDie } from '../../core/game/throw-dice.js';
import { openBoxes, type Card } from '../../core/rules/card.js';
import type { Face } from '../../core/rules/dice.js';
import type { Position } from '../../core/rules/position.js';
import { scoreOf, winsInstantly } from '../../core/rules/scoring.js';
import { isMistake, judge, type JudgedMove } from '../../core/strategy/judge.js';
import type { SolverTables } from '../../core/strategy/solver-tables.js';
import { nextSlice, sliceIsOver } from '../../core/time-slices.js';
import { kindOf, type MistakeKind } from './habits.js';

/** A mistake that costs less is not worth a drill. */
export const WORTH_A_DRILL = 0.5;
/** Nobody is tempted by a move that costs more, or that is further down the list of mistakes. */
const TEMPTING = { cost: 8, rank: 3 };
/** How many games are searched for a kind of mistake. Some rules have no place for some kinds. */
const GAMES_SEARCHED = 12;

interface Candidate {
  position: Position;
  options: JudgedMove[];
}

/** Every position of a game played alone and well, so that the cards are such as really come up. */
async function playGame(tables: SolverTables, rollDie: RollDie, signal?: AbortSignal): Promise<Candidate[]> {
  const { rules } = tables.model;
  const candidates = [];
  let card: Card = {};
  while (openBoxes(card, rules).length) {
    let keep: readonly Face[] = [];
    for (const roll of [1, 2, 3] as const) {
      if (sliceIsOver()) await nextSlice(signal);
      const dice: Face[] = [...keep, ...Array.from({ length: 5 - keep.length }, rollDie)];
      // Sorted, since the kept dice in front would give away the last move.
      const position: Position = { cards: [card], seat: 0, dice: dice.toSorted(), roll };
      const { options } = await judge(tables, position, signal);
      if (!winsInstantly(dice, roll, card, rules)) candidates.push({ position, options });
      const { move } = options[0];
      if (move.type === 'score') {
        card = { ...card, [move.box]: scoreOf(move.box, dice, roll, card, rules).points };
        break;
      }
      keep = move.keep;
    }
  }
  return candidates;
}

/** The mistakes that a position invites, or none if the nearest is too close to tell from the best move. */
function temptationsIn({ options }: Candidate): JudgedMove[] {
  const mistakes = options.filter(isMistake).slice(0, TEMPTING.rank);
  return mistakes[0]?.cost >= WORTH_A_DRILL ? mistakes.filter(({ cost }) => cost <= TEMPTING.cost) : [];
}

/** A position that invites this kind of mistake, or else any kind. It is not one that `isTaken`. */
export async function generatePosition(
  tables: SolverTables,
  kind: MistakeKind,
  { rollDie, isTaken }: { rollDie: RollDie; isTaken: (position: Position) => boolean },
  signal?: AbortSignal,
): Promise<Position> {
  const { rules } = tables.model;
  const invitesKind = (candidate: Candidate) =>
    temptationsIn(candidate).some(
      ({ move }) => kindOf(rules, candidate.position, move, candidate.options[0].move) === kind,
    );
  const pick = (candidates: Candidate[]) => {
    const draw = [rollDie(), rollDie(), rollDie()].reduce((number, face) => number * 6 + face - 1, 0);
    return candidates[draw % candidates.length].position;
  };

  const others: Candidate[] = [];
  for (let games = 0; games < GAMES_SEARCHED; games++) {
    const candidates = (await playGame(tables, rollDie, signal)).filter(({ position }) => !isTaken(position));
    const fitting = candidates.filter(invitesKind);
    if (fitting.length) return pick(fitting);
    others.push(...candidates);
  }
  const tempting = others.filter((candidate) => temptationsIn(candidate).length);
  return pick(tempting.length ? tempting : others);
}
