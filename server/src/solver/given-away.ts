import { replay, type History } from '../../../src/core/rules/turns.js';
import { choicesIn, isMistake } from '../../../src/core/strategy/judge.js';
import type { SolverTables } from '../../../src/core/strategy/solver-tables.js';

/**
 * What the mistakes in a finished game of one seat cost, in tenths of a point as the review shows it. The review
 * also ranks and explains each move, which would take several times as long.
 */
export async function givenAwayIn({ points, model }: SolverTables, history: History): Promise<number> {
  let sum = 0;
  for (const turn of replay(history).turns) {
    const costs = await points.readTurn(turn.cards, turn.seat, (solved) =>
      choicesIn(turn).map(({ position, played }) => {
        const values = model.movesAt(position).map((move) => solved.valueOf(move, position));
        return Math.max(...values) - solved.valueOf(played!, position);
      }),
    );
    for (const cost of costs) if (isMistake({ cost, forWin: false })) sum += cost;
  }
  return Math.round(sum * 10) / 10;
}
