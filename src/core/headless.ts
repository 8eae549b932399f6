import { check, checkWhole } from './check.js';
import type { News } from './game/news.js';
import { readRecord } from './game/read-record.js';
import { newRecord, type SavedGame } from './game/record.js';
import { copy, stableStates, stateOf, type GameState } from './game/state.js';
import { asSaved, checkLength, PERSON, readTable, type Seat } from './game/table.js';
import type { RollDie } from './game/throw-dice.js';
import { checkDealtBySeed } from './game/verify.js';
import { LocalGame } from './match/local-game.js';
import { Strategies } from './match/strategies.js';
import { checkDealtInRoom } from './protocol/proof.js';
import { readRoom } from './protocol/read-room.js';
import type { Box, Card } from './rules/card.js';
import { areFaces, type Face } from './rules/dice.js';
import { checkCard } from './rules/position.js';
import { resolveRules, type RuleOptions, type SavedRules } from './rules/rules.js';
import { createStrategy } from './strategy/levels.js';
import { oddsOf, type Odds } from './strategy/odds.js';
import { reviewOf, type Review } from './strategy/review.js';
import { SolverTables } from './strategy/solver-tables.js';

export interface GameOptions {
  rules?: RuleOptions;
  /** One person by default. */
  seats?: readonly Partial<Seat>[];
  seed?: string | null;
  /** Called once per thrown die, left to right. It outranks `seed`. */
  rollDie?: RollDie;
  /** Hears what `<generala-game>` would send as events. */
  onNews?: (news: News) => void;
}

/** A game with no page. Its methods are those of `<generala-game>`, and computers play without pauses. */
export interface HeadlessGame {
  /** The same object until something changes. */
  readonly state: GameState;
  roll(): boolean;
  hold(index: number, held?: boolean): boolean;
  score(box: Box): boolean;
  undo(): boolean;
  /** Starts again with the same rules, seats and seed. */
  newGame(): void;
  save(): SavedGame;
  load(record: unknown): void;
  /** `listener` hears what `onNews` does. Returns a way to stop. */
  subscribe(listener: (news: News) => void): () => void;
  /** Resolves when a person is next or the game is over, and rejects if `rollDie` stops a computer. */
  settled(): Promise<GameState>;
}

/** A match with no storage. */
export function createGame(options: GameOptions = {}): HeadlessGame {
  const { rules = {}, seats = [PERSON], seed, rollDie, onNews } = options;
  const table = readTable({ rules, seats, seed });
  for (const { name } of table.seats) checkLength('name', name);
  checkLength('seed', table.seed);
  const deps = { rollDie: () => rollDie, pause: () => 0, strategies: new Strategies(createStrategy) };
  const match = new LocalGame(newRecord(table), deps);
  if (onNews) match.subscribe(onNews);
  match.wake();
  const stable = stableStates<GameState>();
  return {
    get state() {
      return stable(match.state);
    },
    roll: () => match.play({ type: 'roll' }),
    hold: (die, held) => match.play({ type: 'hold', die, held }),
    score: (box) => match.play({ type: 'score', box }),
    undo: () => match.play({ type: 'undo' }),
    newGame: () => match.open(newRecord(match.record)),
    save: () => copy(asSaved(match.record)),
    load: (record) => match.open(readRecord(record)),
    subscribe: (listener) => match.subscribe(listener),
    async settled() {
      while (match.can({ type: 'skip' }) && !match.stall) await nextNews(match);
      if (match.stall) throw match.stall.cause;
      return stable(match.state);
    },
  };
}

const nextNews = (match: LocalGame): Promise<void> =>
  new Promise((resolve) => {
    const stop = match.subscribe(() => {
      stop();
      resolve();
    });
  });

/** The state of a saved game. Rejects, naming the turn, unless it is legal, has a seed, and every die is the seed's. */
export function verifyGame(record: unknown): Promise<GameState> {
  return Promise.resolve().then(() => {
    const game = readRecord(record);
    checkDealtBySeed(game);
    return stateOf(game);
  });
}

/** The state of a finished room. Rejects unless its secret matches its commitment and, with its salts, deals every die. */
export async function verifyRoom(room: unknown): Promise<GameState> {
  const read = readRoom(room);
  await checkDealtInRoom(read);
  return stateOf(read.record);
}

/** Splits each seat's total into par, luck and decisions. `record` is what `save` gave, or its JSON text. */
export async function reviewGame(record: unknown, signal?: AbortSignal): Promise<Review> {
  const history = readRecord(record);
  return reviewOf(SolverTables.for(history.rules), history, signal);
}

/** The chance to end the turn with each open combination, holding `keep` after `rolled` rolls (0 to 2). */
export function combinationOdds(
  options: SavedRules,
  card: Card = {},
  keep: readonly Face[] = [],
  rolled = 0,
): Odds {
  const rules = resolveRules(options);
  checkCard(card, rules);
  checkWhole('rolled', rolled, 0, 2);
  check(areFaces(keep) && keep.length <= (rolled && 5), 'keep', keep, 'up to five faces that were rolled');
  return oddsOf(SolverTables.for(rules), card, keep, rolled);
}
