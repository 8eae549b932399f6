import type { ReactiveController, ReactiveElement } from 'lit';
import type { News } from '../../core/game/news.js';
import type { BaseRecord } from '../../core/game/table.js';
import type { AnyLocalMatch } from '../../core/match/local-match.js';
import type { PausableMatch } from '../../core/match/match.js';
import type { RecordKind } from '../../storage/records/record-kind.js';
import type { SaveSync } from '../../storage/sync/save-sync.js';
import { isSameConfig, TableSelection, type TableConfig } from '../../storage/sync/table-selection.js';
import { emit, reportOnce } from '../base/events.js';
import { afterParsing } from '../base/parsing.js';

export interface MatchOptions<Saved extends BaseRecord, Playing> {
  kind: RecordKind<Saved>;
  /** What the host's properties say now. */
  config(): TableConfig;
  makeMatch(sync: SaveSync<Saved>): Playing;
  /** Hears each piece of news just before the page does. */
  onNews?(news: News<unknown>): void;
  /** The host's properties have taken effect. `before` is missing the first time. */
  onSelected(now: TableSelection<Saved>, before?: TableSelection<Saved>): void;
}

interface Place<Saved extends BaseRecord, Playing> {
  selection: TableSelection<Saved>;
  match: Playing;
}

/**
 * Ties a host to the match that its properties call for, awake while the host is on the page. Properties take
 * effect at the next update or method, so that several set in a row open one table, not several.
 */
export class MatchController<
  Saved extends BaseRecord,
  Playing extends AnyLocalMatch<Saved>,
  Remote extends PausableMatch<Saved> = never,
> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #options: MatchOptions<Saved, Playing>;
  #place?: Place<Saved, Playing>;
  #visit?: { remoteMatch: Remote; stopListening(): void };
  /** The page has yet to hear of the game that was taken up. Any change tells of it too. */
  #isUnannounced = false;

  constructor(host: ReactiveElement, options: MatchOptions<Saved, Playing>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  /** As of the last update or method. */
  get current(): Place<Saved, Playing> {
    return this.#place!;
  }

  /** A match played elsewhere. While there is one it is shown, and the host's own sleeps as it was left. */
  get remoteMatch(): Remote | undefined {
    return this.#visit?.remoteMatch;
  }

  get shown(): Playing | Remote {
    return this.remoteMatch ?? this.current.match;
  }

  /** What the properties call for, even if they have yet to take effect. It changes nothing. */
  get upcoming(): Place<Saved, Playing> {
    const config = this.#options.config();
    const place = this.#place;
    if (place && isSameConfig(place.selection.config, config)) return place;
    const selection = new TableSelection(this.#options.kind, config, place?.selection);
    const isSameSync = selection.sync === place?.selection.sync;
    return { selection, match: isSameSync ? place.match : this.#options.makeMatch(selection.sync) };
  }

  /** The match that is shown, with every property that has been set in effect. */
  settle(): Playing | Remote {
    // Off the page, only an update hands over the properties that were set before the script loaded.
    if (!this.#place && !this.#host.isConnected) this.#host['performUpdate']();
    this.hostUpdate();
    return this.shown;
  }

  /** Shows `guest`, or with none the host's own match again. */
  receive(remoteMatch?: Remote): void {
    this.shown.sleep();
    this.#visit?.stopListening();
    this.#visit = remoteMatch && { remoteMatch, stopListening: this.#listenTo(remoteMatch) };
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
    if (now !== before) this.#options.onSelected(now.selection, before?.selection);
  }

  /** The page hears nothing in the middle of an update, where a property that it set would be overlooked. */
  hostUpdated(): void {
    for (const problem of this.current.selection.storage.store.takeProblems())
      reportOnce(this.#host, problem);
    if (this.#isUnannounced) afterParsing(() => this.#isUnannounced && this.shown.announce());
  }

  #takeUp({ match, selection }: Place<Saved, Playing>, before?: Place<Saved, Playing>): void {
    before?.match.sleep();
    this.#listenTo(match);
    if (this.remoteMatch) return;
    if (this.#host.isConnected) match.wake();
    this.#isUnannounced ||= before ? !selection.isSameGame : !this.#options.kind.isBlank(match.record);
  }

  #listenTo(match: Playing | Remote): () => void {
    return match.subscribe((news) => {
      if (news.type === 'change' && match === this.shown) this.#isUnannounced = false;
      this.#host.requestUpdate();
      this.#options.onNews?.(news);
      emit(this.#host, news.type, news.detail);
    });
  }
}
