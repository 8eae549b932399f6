import { totalOf, type Card } from '../rules/card.js';
import { sum } from '../rules/dice.js';
import { nextSlice, sliceIsOver } from '../time-slices.js';
import { Estimates } from './estimates.js';
import { ExactSearch } from './exact-search.js';
import type { Model } from './model.js';
import { PlanSearch } from './plan-search.js';
import { TurnSolver } from './turn.js';
import type { SeatState, WinEstimate } from './win-estimate.js';

/** The largest ending that is searched exactly, in positions: about the last seven turns. */
const MAX_EXACT_SEARCH = 30_000;
/** The largest searched with plans: about the last fourteen turns. The wait after a reload sets this limit. */
const MAX_PLAN_SEARCH = 7_000_000;
/** A search with plans that is no larger than this is over before anyone waits for it. */
const QUICK_PLAN_SEARCH = 300_000;

type Method = 'estimate' | 'planSearch' | 'exactSearch';

/** Chances to win: estimated from the points still to come, or with two seats searched, first with plans and then exactly. */
export class WinTable {
  readonly #model: Model;
  readonly #turn: TurnSolver;
  readonly #exactSearch: ExactSearch;
  readonly #planSearch: PlanSearch;
  readonly #estimates: Estimates;
  /** The last turn asked about, since each of its rolls asks again. */
  #last?: { key: string; worths: number[] };

  constructor(model: Model) {
    this.#model = model;
    this.#turn = new TurnSolver(model);
    this.#exactSearch = new ExactSearch(model);
    this.#planSearch = new PlanSearch(model);
    this.#estimates = new Estimates(model);
  }

  prepare(signal?: AbortSignal): Promise<void> {
    return this.#estimates.prepare(signal);
  }

  /** Whether a turn with these cards would be solved quickly. */
  isReadyFor(cards: readonly Card[]): boolean {
    const states = this.#statesFromMover(cards);
    const [mover, other] = states;
    switch (this.#methodFor(states)) {
      case 'estimate':
        return this.#estimates.isReadyFor(states);
      case 'planSearch':
        return this.#sizeOf(mover, other) <= QUICK_PLAN_SEARCH || this.#planSearch.hasSolved(mover, other);
      case 'exactSearch':
        return true;
    }
  }

  /** Makes `isReadyFor(cards)` true. What is done before an abort is kept. */
  async prepareFor(cards: readonly Card[], signal?: AbortSignal): Promise<void> {
    const states = this.#statesFromMover(cards);
    const [mover, other] = states;
    const method = this.#methodFor(states);
    if (method === 'estimate') await this.#estimateFor(cards, signal);
    if (method === 'planSearch') await this.#planSearch.worths(mover, other, 0, signal);
  }

  /** Prepares the turn being played with these cards, and the next one whatever box is written. */
  async thinkAhead(cards: readonly Card[], signal?: AbortSignal): Promise<void> {
    await this.prepareFor(cards, signal);
    const states = this.#statesFromMover(cards);
    // A plan search that has begun is solved to its end, so only its first turn is left to prepare.
    if (states.length !== 2 || this.#methodFor(states) !== 'estimate') return;
    const [mover, other] = states;
    this.#planSearch.keepOnlyAfter(mover, other);
    for (const next of this.#model.successors(mover)) {
      if (this.#methodFor([other, next]) === 'planSearch')
        await this.#planSearch.prepare(other, next, signal);
    }
  }

  /** The seat in turn comes first: it is the first of those with the most open boxes. */
  #statesFromMover(cards: readonly Card[]): number[] {
    const model = this.#model;
    return cards.map((card) => model.stateOf(card)).sort((a, b) => model.turnsLeft(b) - model.turnsLeft(a));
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
    const estimate = await this.#estimateFor(cards, signal);
    const standings = this.#standingsOf(cards);
    const chances: number[] = [];
    for (const [seat, own] of standings.entries()) {
      if (sliceIsOver()) await nextSlice(signal);
      chances.push(estimate.chance(own, standings.toSpliced(seat, 1)));
    }
    return chances.map((chance) => chance / sum(chances));
  }

  #standingsOf(cards: readonly Card[]): SeatState[] {
    return cards.map((card) => ({ state: this.#model.stateOf(card), total: totalOf(card) }));
  }

  async #estimateFor(cards: readonly Card[], signal?: AbortSignal): Promise<WinEstimate> {
    const states = cards.map((card) => this.#model.stateOf(card));
    const estimate = this.#estimates.for(states);
    await estimate.prepare(states, signal);
    return estimate;
  }

  /** What a search of these two states costs: sets of open boxes, times the leads that still matter. */
  #sizeOf(mover: number, other: number): number {
    const model = this.#model;
    return 2 ** (model.turnsLeft(mover) + model.turnsLeft(other)) * (model.top(mover) + model.top(other));
  }

  /** It follows from the states alone, never from what is solved already, so that a move is always the same. */
  #methodFor(states: readonly number[]): Method {
    const size = states.length === 2 ? this.#sizeOf(states[0], states[1]) : Infinity;
    if (size <= MAX_EXACT_SEARCH) return 'exactSearch';
    return size <= MAX_PLAN_SEARCH ? 'planSearch' : 'estimate';
  }

  async #worthsOf(cards: readonly Card[], seat: number, signal?: AbortSignal): Promise<number[]> {
    const model = this.#model;
    const rivals = this.#standingsOf(cards);
    const method = this.#methodFor(rivals.map(({ state }) => state));
    const [own] = rivals.splice(seat, 1);
    if (method === 'planSearch') {
      return this.#planSearch.worths(own.state, rivals[0].state, own.total - rivals[0].total, signal);
    }
    const estimate = method === 'estimate' ? await this.#estimateFor(cards, signal) : undefined;
    const worths = [];
    for (const box of model.playable(own.state)) {
      for (const { points } of box.endings) {
        if (sliceIsOver()) await nextSlice(signal);
        const state = model.after(own.state, box, points > 0);
        const total = own.total + points;
        worths.push(
          estimate?.chance({ state, total }, rivals) ??
            1 - (await this.#exactSearch.chance(rivals[0].state, state, rivals[0].total - total, signal)),
        );
      }
    }
    return worths;
  }
}
