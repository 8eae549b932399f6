import type { ReactiveController } from 'lit';
import { afterParsing } from '../../browser/parsing.js';
import { hasTriedSeed, markSeedTried } from '../../browser/saves.js';
import { countGame } from '../../browser/stats.js';
import type { Surroundings } from '../../game/computer.js';
import { Game } from '../../game/game.js';
import type { GameRecord } from '../../game/record.js';
import type { News } from '../../game/state.js';
import { replay } from '../../rules/turns.js';
import type { TableElement } from '../base/table-element.js';

/** Ties a running statechart to its element: asleep while off the page, and stored after every change. */
export class Runner implements ReactiveController {
  /** There from the first `open`. */
  game!: Game;

  readonly #host: TableElement<GameRecord>;
  readonly #surroundings: Surroundings;
  readonly #listener: (news: News) => void;
  #opened?: GameRecord;

  constructor(host: TableElement<GameRecord>, surroundings: Surroundings, listener: (news: News) => void) {
    this.#host = host;
    this.#surroundings = surroundings;
    this.#listener = listener;
    host.addController(this);
  }

  open(record: GameRecord): void {
    const isFirst = !this.#opened;
    this.#opened = record;
    if (!isFirst) return void this.game.send({ type: 'open', record });

    this.game = new Game(record, this.#surroundings, this.#listener, !this.#host.isConnected);
    let before = record;
    // This runs before any event is sent, so a listener that leaves the page loses nothing.
    this.game.actor.subscribe(({ context }) => {
      if (context.record !== before) this.#store(before, (before = context.record));
      this.#host.requestUpdate();
    });
    if (record.turns.length)
      afterParsing(() => this.#listener({ type: 'change', detail: { state: this.game.state } }));
  }

  roll(): boolean {
    const { turns, seed, assisted } = this.game.record;
    // The seed may have been tried in another tab since this game was laid out.
    if (!turns.length && !assisted && hasTriedSeed(this.#host.store, seed))
      this.game.send({ type: 'assist' });
    return this.game.roll();
  }

  hostConnected(): void {
    if (this.#opened) this.game.send({ type: 'sleep', asleep: false });
  }

  hostDisconnected(): void {
    if (this.#opened) this.game.send({ type: 'sleep', asleep: true });
  }

  #store(before: GameRecord, record: GameRecord): void {
    const { store } = this.#host;
    this.#host.keep(record);
    if (record.turns.length) markSeedTried(store, record.seed);
    if (record !== this.#opened && replay(record).result && !replay(before).result) countGame(store, record);
  }
}
