import 'generala-widget';
import type { GameState, RollDie, Saved } from 'generala-widget/elements';
import { createSolver, resolveRules, type Move } from 'generala-widget/engine';

const game = document.createElement('generala-game');
export const state: GameState = game.state;
export const saved: Saved = game.save();
export const rollDie: RollDie | undefined = game.rollDie;
game.addEventListener('generala-end', ({ detail }) => detail.totals.map((total) => total.toFixed()));
document.addEventListener('generala-score', ({ detail }) => detail.points.toFixed());
document.querySelector('generala-scorepad')?.write(0, 'full', null);

// @ts-expect-error There is no such box.
game.score('yahtzee');
// @ts-expect-error A roll has no total.
game.addEventListener('generala-roll', ({ detail }) => detail.total);
// @ts-expect-error What is internal is not in the types.
game.coach.showsOdds = true;

createSolver(game.save().rules);

const solver = createSolver(resolveRules({ preset: 'family' }));
const ranking = await solver.rankMoves({ cards: [{}], seat: 0, dice: [1, 2, 3, 4, 6], roll: 1 });
export const best: Move = ranking[0].move;
