import type { ReactiveController, ReactiveElement } from 'lit';
import { afterParsing } from '../../browser/parsing.js';
import type { News } from '../../game/news.js';
import type { Keeper } from '../../match/library/keeper.js';
import type { Kept, Kind } from '../../match/library/kind.js';
import type { AnyLocalMatch } from '../../match/local-match.js';
import type { Sitter } from '../../match/match.js';
import { isSameOffer, Seating, type Offer } from '../../match/seating.js';
import { emit, reportOnce } from '../report.js';

export interface SittingOptions<Saved extends Kept, Playing> {
  kind: Kind<Saved>;
  /** What the host's properties say now. */
  offer(): Offer;
  makeMatch(keeper: Keeper<Saved>): Playing;
  /** Hears each piece of news just before the page does. */
  onNews?(news: News<unknown>): void;
  /** The host's properties have taken effect. `before` is missing the first time. */
  onSeated(now: Seating<Saved>, before?: Seating<Saved>): void;
}

interface Place<Saved extends Kept, Playing> {
  seating: Seating<Saved>;
  match: Playing;
}

/**
 * Ties a host to the match that its properties call for, awake while the host is on the page. Properties take
 * effect at the next update or method, so that several set in a row open one table, not several.
 */
export class Sitting<
  Saved extends Kept,
  Playing extends AnyLocalMatch<Saved>,
  Guest extends Sitter<Saved> = never,
> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: SittingOptions<Saved, Playing>;
  #place?: Place<Saved, Playing>;
  #visit?: { guest: Guest; stopListening(): void };
  /** The page has yet to hear of the game that was taken up. Any change tells of it too. */
  #isUnannounced = false;

  constructor(host: ReactiveElement, options: SittingOptions<Saved, Playing>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** As of the last update or method. */
  get current(): Place<Saved, Playing> {
    return this.#place!;
  }

  /** A match played elsewhere. While there is one it is shown, and the host's own sleeps as it was left. */
  get guest(): Guest | undefined {
    return this.#visit?.guest;
  }

  get shown(): Playing | Guest {
    return this.guest ?? this.current.match;
  }

  /** What the properties call for, even if they have yet to take effect. It changes nothing. */
  get upcoming(): Place<Saved, Playing> {
    const offer = this.#options.offer();
    const place = this.#place;
    if (place && isSameOffer(place.seating.offer, offer)) return place;
    const seating = new Seating(this.#options.kind, offer, place?.seating);
    const isSameKeeper = seating.keeper === place?.seating.keeper;
    return { seating, match: isSameKeeper ? place.match : this.#options.makeMatch(seating.keeper) };
  }

  /** The match that is shown, with every property that has been set in effect. */
  settle(): Playing | Guest {
    // Off the page, only an update hands over the properties that were set before the script loaded.
    if (!this.#place && !this.#host.isConnected) this.#host['performUpdate']();
    this.hostUpdate();
    return this.shown;
  }

  /** Shows `guest`, or with none the host's own match again. */
  receive(guest?: Guest): void {
    this.shown.sleep();
    this.#visit?.stopListening();
    this.#visit = guest && { guest, stopListening: this.#listenTo(guest) };
    this.#isUnannounced = true;
    this.#host.requestUpdate();
    if (this.#host.isConnected) this.shown.wake();
  }

  hostConnected(): void {
    if (this.#place) this.shown.wake();
  }

  hostDisconnected(): void {
    if (this.#place) this.shown.sleep();
  }

  hostUpdate(): void {
    const before = this.#place;
    const now = (this.#place = this.upcoming);
    if (now.match !== before?.match) this.#takeUp(now, before);
    if (now !== before) this.#options.onSeated(now.seating, before?.seating);
  }

  /** The page hears nothing in the middle of an update, where a property that it set would be overlooked. */
  hostUpdated(): void {
    for (const problem of this.current.seating.library.store.takeProblems()) reportOnce(this.#host, problem);
    if (this.#isUnannounced) afterParsing(() => this.#isUnannounced && this.shown.announce());
  }

  #takeUp({ match, seating }: Place<Saved, Playing>, before?: Place<Saved, Playing>): void {
    before?.match.sleep();
    this.#listenTo(match);
    if (this.guest) return;
    if (this.#host.isConnected) match.wake();
    this.#isUnannounced ||= before ? !seating.isSameGame : !this.#options.kind.isBlank(match.record);
  }

  #listenTo(match: Playing | Guest): () => void {
    return match.subscribe((news) => {
      if (news.type === 'change' && match === this.shown) this.#isUnannounced = false;
      this.#host.requestUpdate();
      this.#options.onNews?.(news);
      emit(this.#host, news.type, news.detail);
    });
  }
}
