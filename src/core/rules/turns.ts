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

const replays = new WeakMap<History, Replay>();

/** Derives the cards and the result from what was rolled and written. Histories are never changed in place. */
export function replay(history: History): Replay {
  const known = replays.get(history);
  if (known) return known;

  const { rules, seats } = history;
  let cards = seats.map((): Card => ({}));
  let instantWin: Result | undefined;
  const turns = history.turns.map(({ throws, box }, index): PlayedTurn => {
    const seat = index % seats.length;
    const before = cards;
    const { dice } = throws[throws.length - 1];
    const written = box && { box, ...scoreOf(box, dice, throws.length, cards[seat], rules) };
    if (winsInstantly(dice, throws.length, cards[seat], rules))
      instantWin = { winners: [seat], instant: true };
    if (written) cards = cards.with(seat, { ...cards[seat], [written.box]: written.points });
    return { throws, box, seat, cards: before, written };
  });

  const derived = { turns, cards, result: instantWin ?? resultOf(cards, rules) };
  replays.set(history, derived);
  return derived;
}
