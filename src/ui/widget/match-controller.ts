import type { ReactiveController, ReactiveElement } from 'lit';
import type { News } from '../../core/game/news.js';
import { stableStates } from '../../core/game/state.js';
import type { BaseRecord } from '../../core/game/table.js';
import type { LocalMatch } from '../../core/match/local-match.js';
import type { Match } from '../../core/match/match.js';
import type { RecordKind } from '../../storage/records/record-kind.js';
import type { SaveSync } from '../../storage/sync/save-sync.js';
import { isSameConfig, TableSelection, type TableConfig } from '../../storage/sync/table-selection.js';
import { emit, reportOnce } from '../base/events.js';
import { afterParsing } from '../base/page-parsing.js';

export interface MatchDeps<Saved extends BaseRecord, State, Shown> {
  kind: RecordKind<Saved>;
  /** What the host's properties say now. */
  config(): TableConfig;
  stateOf(record: Saved): State;
  /** What features add to the state that the page sees. */
  describe(record: Saved): Partial<State> | undefined;
  createMatch(sync: SaveSync<Saved>): Shown & LocalMatch<Saved, State, never>;
  /** Hears each piece of news just before the page does. */
  onNews(news: News<unknown>): void;
  onSelected(before: TableConfig | undefined): void;
}

/**
 * Ties a host to the match that its properties call for, awake while the host is on the page. Properties take
 * effect at the next update or method, so that several set in a row open one table, not several.
 */
export class MatchController<
  Saved extends BaseRecord,
  State,
  Shown extends Match<Saved, State, never>,
> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: MatchDeps<Saved, State, Shown>;
  readonly #stable = stableStates<State>();
  #selection?: TableSelection<Saved>;
  /** Worked out ahead of the update, for a script that read `state`. */
  #upcoming?: TableSelection<Saved>;
  #local?: Shown & LocalMatch<Saved, State, never>;
  #remote?: { match: Shown; stopListening(): void };
  /** The page has yet to hear of the game that was taken up. Any change tells of it too. */
  #isUnannounced = false;
  /** What features added to the state that the page last got. That can change with no move. */
  #added?: string;

  constructor(host: ReactiveElement, deps: MatchDeps<Saved, State, Shown>) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  /** As of the last update or method. */
  get selection(): TableSelection<Saved> {
    return this.#selection ?? this.#select();
  }

  get local(): Shown & LocalMatch<Saved, State, never> {
    return this.#local!;
  }

  get isRemote(): boolean {
    return this.#remote !== undefined;
  }

  get shown(): Shown {
    return this.#remote?.match ?? this.local;
  }

  /** For the page: it goes by properties that have yet to take effect, and changes nothing. */
  get state(): State {
    const remote = this.#remote?.match;
    const { record } = remote ?? this.#select().sync;
    return this.#stable(this.#describe(remote?.state ?? this.#deps.stateOf(record), record));
  }

  /** Puts the host's properties into effect. */
  settle(): void {
    const before = this.#selection;
    const now = (this.#selection = this.#select());
    this.#upcoming = undefined;
    if (now.sync !== before?.sync) this.#startMatch(now, before);
    if (now !== before) this.#deps.onSelected(before?.config);
  }

  /** Shows a match that is played elsewhere, while the host's own sleeps. With none, it shows that again. */
  showRemote(match?: Shown): void {
    if (match === this.#remote?.match) return;
    this.shown.sleep();
    this.#remote?.stopListening();
    this.#remote = match && { match, stopListening: this.#listenTo(match) };
    this.#isUnannounced = true;
    this.#host.requestUpdate();
    if (this.#host.isConnected) this.shown.wake();
  }

  hostConnected(): void {
    if (this.#local) this.shown.wake();
  }

  hostDisconnected(): void {
    if (this.#local) this.shown.sleep();
  }

  /** The page hears nothing in the middle of an update, where a property that it set would be overlooked. */
  hostUpdated(): void {
    for (const problem of this.selection.storage.store.takeProblems()) reportOnce(this.#host, problem);
    this.#isUnannounced ||=
      this.#added !== undefined && this.#added !== JSON.stringify(this.#deps.describe(this.shown.record));
    if (this.#isUnannounced) afterParsing(() => this.#isUnannounced && this.shown.announce());
  }

  #describe(state: State, record: Saved): State {
    const added = this.#deps.describe(record);
    this.#added = JSON.stringify(added);
    return { ...state, ...added };
  }

  #select(): TableSelection<Saved> {
    const config = this.#deps.config();
    const known = [this.#selection, this.#upcoming].find((each) => each && isSameConfig(each.config, config));
    return known ?? (this.#upcoming = new TableSelection(this.#deps.kind, config, this.#selection));
  }

  #startMatch({ sync, isSameGame }: TableSelection<Saved>, before?: TableSelection<Saved>): void {
    this.#local?.sleep();
    const match = (this.#local = this.#deps.createMatch(sync));
    this.#listenTo(match);
    if (this.#remote) return;
    if (this.#host.isConnected) match.wake();
    this.#isUnannounced ||= before ? !isSameGame : !this.#deps.kind.isBlank(match.record);
  }

  #listenTo(match: Shown): () => void {
    return match.subscribe((news) => {
      if (news.type === 'change' && match === this.shown) this.#isUnannounced = false;
      this.#host.requestUpdate();
      this.#deps.onNews(news);
      const isChange = news.type === 'change' && match === this.shown;
      emit(
        this.#host,
        news.type,
        isChange ? { state: this.#describe(news.detail.state, match.record) } : news.detail,
      );
    });
  }
}
