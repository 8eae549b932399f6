import { holdsFor } from '../../dist/core/rules/dice.js';
import { hintAt } from '../../dist/core/strategy/hint.js';
import { isMistake, judge } from '../../dist/core/strategy/judge.js';
import { SolverTables } from '../../dist/core/strategy/solver-tables.js';
import { createGame } from '../../dist/engine.js';
import { scripted } from './games.js';

function make(game, move) {
  if (move.type === 'score') return game.score(move.box);
  holdsFor(move.keep, game.state.dice).forEach((isHeld, die) => game.hold(die, isHeld));
  game.roll();
}

/** A whole game in which `choose(position, tables)` makes the people's moves. */
export async function gameBy(options, choose) {
  const game = createGame(options);
  const tables = SolverTables.for(game.state.rules);
  for (let state = await game.settled(); !state.result; state = await game.settled()) {
    const { cards, seat, dice, roll } = state;
    if (roll) make(game, await choose({ cards, seat, dice, roll }, tables));
    else game.roll();
  }
  return game.save();
}

/** Every hint plays to win. With `slipsOnce` the first move is the cheapest mistake instead. */
export function gameByHints(options, { slipsOnce = false } = {}) {
  let slips = slipsOnce;
  return gameBy(options, async (position, tables) => {
    await tables.win.prepareFor(position.cards);
    if (!slips) return (await hintAt(tables, position)).move;
    slips = false;
    return (await judge(tables, position)).options.find(isMistake).move;
  });
}

/** A game of turns such as `12346 36565:sixes`, where every roll throws all five dice. */
export function gameOf(seats, ...turns) {
  const game = createGame({ seats, rollDie: scripted(turns.join()) });
  for (const turn of turns) {
    const [throws, box] = turn.split(':');
    throws.split(' ').forEach(() => game.roll());
    if (box) game.score(box);
  }
  return game.save();
}
