import { openBoxes, totalOf, type Card } from '../rules/card.js';
import { sum } from '../rules/dice.js';
import { Duel } from './duel.js';
import type { Model } from './model.js';
import { Outlook, type Standing } from './outlook.js';
import { nextSlice, sliceIsOver } from './slices.js';
import { TurnSolver } from './turn.js';

/** The longest distribution of points kept for a card. Wider rules count in steps of several points. */
const MAX_STEPS = 400;
/** With so few boxes open on every card, single points matter and are cheap to count. */
const FINE_BOXES = 3;
/** The largest ending that is searched exactly, in positions: about the last seven turns. */
const MAX_DUEL = 30_000;

/** Chances to win: estimated from the outlook, and exact near the end of a two-seat game. */
export class WinTable {
  readonly #model: Model;
  readonly #turn: TurnSolver;
  readonly #duel: Duel;
  readonly #coarse: Outlook;
  readonly #fine: Outlook;
  /** The last turn asked about, since each of its rolls asks again. */
  #last?: { key: string; worths: number[] };

  constructor(model: Model) {
    const step = Math.ceil(model.top(model.stateOf({})) / MAX_STEPS);
    this.#model = model;
    this.#turn = new TurnSolver(model);
    this.#duel = new Duel(model);
    this.#coarse = new Outlook(model, step);
    this.#fine = step > 1 ? new Outlook(model, 1) : this.#coarse;
  }

  prepare(signal?: AbortSignal): Promise<void> {
    return this.#coarse.prepare(this.#model.stateOf({}), signal);
  }

  /** Whether the slow part of the work for these cards is done already. */
  isReadyFor(cards: readonly Card[]): boolean {
    return cards.every((card) => this.#coarse.hasSolved(this.#model.stateOf(card)));
  }

  /** Solves the turn of `seat` for winning, and hands it to `read` before anything else can reuse it. */
  async readTurn<T>(
    cards: readonly Card[],
    seat: number,
    read: (turn: TurnSolver) => T,
    signal?: AbortSignal,
  ): Promise<T> {
    const standings = this.#standingsOf(cards);
    const key = JSON.stringify([standings, seat]);
    const worths = this.#last?.key === key ? this.#last.worths : await this.#worthsOf(cards, seat, signal);
    this.#last = { key, worths };
    this.#turn.solveFor(this.#model.playable(standings[seat].state), worths);
    return read(this.#turn);
  }

  /** Each seat's chance between turns. */
  async chances(cards: readonly Card[], signal?: AbortSignal): Promise<number[]> {
    const outlook = await this.#outlookFor(cards, signal);
    const standings = this.#standingsOf(cards);
    if (sliceIsOver()) await nextSlice(signal);
    const chances = standings.map((own, seat) => outlook.chance(own, standings.toSpliced(seat, 1)));
    return chances.map((chance) => chance / sum(chances));
  }

  #standingsOf(cards: readonly Card[]): Standing[] {
    return cards.map((card) => ({ state: this.#model.stateOf(card), total: totalOf(card) }));
  }

  async #outlookFor(cards: readonly Card[], signal?: AbortSignal): Promise<Outlook> {
    const isLate = cards.every((card) => openBoxes(card, this.#model.rules).length <= FINE_BOXES);
    const outlook = isLate ? this.#fine : this.#coarse;
    for (const card of cards) await outlook.prepare(this.#model.stateOf(card), signal);
    return outlook;
  }

  /** Sets of open boxes, times the leads that still matter. */
  #duelSize(cards: readonly Card[]): number {
    const model = this.#model;
    const turns = sum(cards.map((card) => openBoxes(card, model.rules).length));
    return 2 ** turns * sum(cards.map((card) => model.top(model.stateOf(card))));
  }

  async #worthsOf(cards: readonly Card[], seat: number, signal?: AbortSignal): Promise<number[]> {
    const model = this.#model;
    const rivals = this.#standingsOf(cards);
    const [own] = rivals.splice(seat, 1);
    const isExact = rivals.length === 1 && this.#duelSize(cards) <= MAX_DUEL;
    const outlook = isExact ? undefined : await this.#outlookFor(cards, signal);
    const worths = [];
    for (const box of model.playable(own.state)) {
      for (const { points } of box.endings) {
        if (sliceIsOver()) await nextSlice(signal);
        const state = model.after(own.state, box, points > 0);
        const total = own.total + points;
        worths.push(
          outlook?.chance({ state, total }, rivals) ??
            1 - (await this.#duel.chance(rivals[0].state, state, rivals[0].total - total, signal)),
        );
      }
    }
    return worths;
  }
}
