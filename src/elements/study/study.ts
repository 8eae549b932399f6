import type { ReactiveController, ReactiveElement } from 'lit';
import type { GameRecord } from '../../game/record.js';
import type { Words } from '../../i18n/words.js';
import { messageOf } from '../../rules/check.js';
import { rulesKey } from '../../rules/rules.js';
import { replay } from '../../rules/turns.js';
import type { PanelContent } from '../panels/panel.js';
import { reportOnce } from '../report.js';
import { RecordVisit } from './record-visit.js';
import { ReviewVisit } from './review-visit.js';
import type { Desk, Studied, Supplies } from './supplies.js';

/** The review of a game, and the record of past ones. A visit lasts while its panel is open. */
export class Study implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #table: Studied;
  readonly #desk: Desk;
  #visit?: RecordVisit | ReviewVisit;
  /** What the visit is about. It starts afresh when any of it changes. */
  #subject: unknown[] = [];
  #record?: GameRecord;
  #placeToFocus?: string;

  constructor(host: ReactiveElement, table: Studied, { solver, wantSolver }: Supplies) {
    this.#host = host;
    this.#table = table;
    this.#desk = {
      solver,
      redraw: (place) => {
        this.#placeToFocus ??= place;
        host.requestUpdate();
      },
      fail: (error) => reportOnce(host, messageOf(error)),
    };
    host.addController(this);
    wantSolver(() => Boolean(this.#visit?.needsSolver));
  }

  hostUpdate(): void {
    const { panel, library, match } = this.#table;
    const { record } = match;
    const subject = [panel?.name, library, panel?.name === 'review' ? record : rulesKey(record.rules)];
    if (subject.some((part, index) => part !== this.#subject[index])) {
      this.#visit?.pause();
      this.#visit = undefined;
      if (panel?.name === 'review') this.#visit = new ReviewVisit(this.#desk, record);
      if (panel?.name === 'stats') this.#visit = new RecordVisit(this.#desk, library, record.rules);
    }
    this.#subject = subject;
    // A computer can end the game on the table while the record is open.
    if (record !== this.#record && replay(record).result && this.#visit instanceof RecordVisit)
      this.#visit.refresh();
    this.#record = record;
    if (this.#host.isConnected) this.#visit?.work();
  }

  hostUpdated(): void {
    const place = this.#placeToFocus;
    this.#placeToFocus = undefined;
    if (!place) return;
    const control = this.#host.renderRoot.querySelector<HTMLElement>(`.study [data-place="${place}"]`);
    control?.focus({ preventScroll: true });
  }

  hostConnected(): void {
    if (this.#visit) this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#visit?.pause();
  }

  content(words: Words): PanelContent | undefined {
    return this.#visit?.content(words);
  }
}
