import { nameKey } from '../../core/game/name-key.js';
import type { GameRecord } from '../../core/game/record.js';
import { isHere, type SeenSeat, type Table } from '../../core/game/table.js';
import { rulesKey } from '../../core/rules/rules.js';
import { replay } from '../../core/rules/turns.js';
import { choicesIn, findMove, isMistake, judge, VISIBLE_POINTS } from '../../core/strategy/judge.js';
import type { SolverTables } from '../../core/strategy/solver-tables.js';
import { nextSlice, sliceIsOver } from '../../core/time-slices.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { recordOf, rulesKeyOf, type FinishedGame } from '../../storage/history/finished-game.js';
import { storedGames } from '../../storage/history/stored-games.js';
import { habitIn, kindOf, type Habit, type OwnMistake } from './habits.js';

/** Older games say little of how someone plays now, and each takes the solver a while. */
const GAMES_READ = 10;

/** What the player's latest games show. */
export interface Findings {
  games: number;
  /** Costliest first. */
  mistakes: OwnMistake[];
  habit: Habit | undefined;
}

/** By game and seat. The store gives the same object for as long as a game is unchanged. */
const known = new WeakMap<FinishedGame, OwnMistake[][]>();

const peopleAt = (seats: readonly SeenSeat[]): number[] =>
  [...seats.keys()].filter((seat) => isHere(seats[seat]));

/** The seats that the table's people had in a past game. Someone who played alone without a name is anyone. */
function ownSeats(table: Table, past: readonly SeenSeat[]): number[] {
  const nameAt = (seats: readonly SeenSeat[], seat: number) => nameKey(seats[seat].name);
  const names = peopleAt(table.seats).map((seat) => nameAt(table.seats, seat));
  const people = peopleAt(past);
  if (people.length === 1 && (!nameAt(past, people[0]) || names.includes(''))) return people;
  // One person without a name cannot be told from the others in a shared game.
  if (names.length === 1 && !names[0]) return [];
  return people.filter((seat) => names.includes(nameAt(past, seat)));
}

async function findMistakes(
  tables: SolverTables,
  record: GameRecord,
  seat: number,
  signal?: AbortSignal,
): Promise<OwnMistake[]> {
  const mistakes = [];
  const turns = replay(record).turns.filter((turn) => turn.seat === seat);
  for (const { position, played } of turns.flatMap(choicesIn)) {
    if (sliceIsOver()) await nextSlice(signal);
    const ranked = await tables.rank(position, 'points', signal);
    // A stored game is not refereed again, so a damaged one may have a move that is not among them.
    const valued = played && findMove(ranked, played);
    // Chances to win are slow to solve, and a move that costs nothing needs none.
    if (!valued || ranked[0].points - valued.points < VISIBLE_POINTS) continue;
    const { options } = await judge(tables, position, signal);
    const judged = findMove(options, played)!;
    if (!isMistake(judged)) continue;
    const kind = kindOf(record.rules, position, played, options[0].move);
    mistakes.push({ gameId: record.id, position, played, cost: judged.cost, kind });
  }
  return mistakes;
}

/** Reads the latest finished games that the table's people played under its rules. */
export async function findingsFor(
  tables: SolverTables,
  { store, history, kind }: GameStorage<GameRecord>,
  table: Table,
  signal?: AbortSignal,
): Promise<Findings> {
  // Parsing a full history in one go would be a long task.
  await storedGames(store, ['game'], signal);
  await nextSlice(signal);
  const key = rulesKey(table.rules);
  const games = history
    .list()
    .filter(({ game }) => game.plays && rulesKeyOf(game) === key && ownSeats(table, game.seats).length)
    .slice(0, GAMES_READ);

  const mistakes = [];
  for (const { id, game } of games) {
    const bySeat = known.get(game) ?? [];
    known.set(game, bySeat);
    for (const seat of ownSeats(table, game.seats))
      mistakes.push(...(bySeat[seat] ??= await findMistakes(tables, recordOf(kind, id, game), seat, signal)));
  }
  mistakes.sort((a, b) => b.cost - a.cost);
  // A habit is one person's.
  const habit = peopleAt(table.seats).length === 1 ? habitIn(mistakes, games.length) : undefined;
  return { games: games.length, mistakes, habit };
}
