import { resultOf, type Box, type Card, type Result } from './card.js';
import type { Face } from './dice.js';
import type { Rules } from './rules.js';
import { scoreOf, winsInstantly, type Score } from './scoring.js';

/** One roll: how the five dice lay after it, and which of them were then held. */
export interface Throw {
  dice: readonly Face[];
  held: readonly boolean[];
}

/** A turn exists from its first roll. `box` is null until one is written. */
export interface Turn {
  throws: readonly Throw[];
  box: Box | null;
}

/** The part of a game's record that the rules speak about. */
export interface History {
  rules: Rules;
  seats: readonly unknown[];
  turns: readonly Turn[];
}

export interface PlayedTurn extends Turn {
  seat: number;
  /** The cards as the turn began. */
  cards: readonly Card[];
  written: (Score & { box: Box }) | null;
}

export interface Replay {
  turns: readonly PlayedTurn[];
  cards: readonly Card[];
  result: Result | null;
}

/** By the list of turns, which outlasts a change to a record's other fields. Nothing is changed in place. */
const replays = new WeakMap<readonly Turn[], { history: History; replayed: Replay }>();

/** Adds a turn to `played`, and gives the game as it stands after it. */
function playTurn(
  { rules, seats }: History,
  played: PlayedTurn[],
  before: readonly Card[],
  turn: Turn,
): Replay {
  const { throws, box } = turn;
  const seat = played.length % seats.length;
  const { dice } = throws[throws.length - 1];
  const written = box && { box, ...scoreOf(box, dice, throws.length, before[seat], rules) };
  const cards = written ? before.with(seat, { ...before[seat], [written.box]: written.points }) : before;
  const winsAtOnce = winsInstantly(dice, throws.length, before[seat], rules);
  played.push({ throws, box, seat, cards: before, written });
  const result = winsAtOnce ? { winners: [seat], instant: true } : written && resultOf(cards, rules);
  return { turns: played, cards, result };
}

/** Derives the cards and the result from what was rolled and written. */
export function replay(history: History): Replay {
  const { rules, seats, turns } = history;
  const known = replays.get(turns);
  if (known?.history.rules === rules && known.history.seats.length === seats.length) return known.replayed;

  const played: PlayedTurn[] = [];
  let replayed: Replay = { turns: played, cards: seats.map(() => ({})), result: null };
  for (const turn of turns) replayed = playTurn(history, played, replayed.cards, turn);
  replays.set(turns, { history, replayed });
  return replayed;
}

/** The history with `turn` as its last, at `index`. Only that turn is replayed, so a long game stays cheap. */
export function withLastTurn<Whole extends History>(history: Whole, index: number, turn: Turn): Whole {
  const { turns: played, cards } = replay(history);
  const next = { ...history, turns: history.turns.toSpliced(index, Infinity, turn) };
  const replayed = playTurn(history, played.slice(0, index), played[index]?.cards ?? cards, turn);
  replays.set(next.turns, { history: next, replayed });
  return next;
}
