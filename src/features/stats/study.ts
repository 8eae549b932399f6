import type { ReactiveController, ReactiveElement } from 'lit';
import { messageOf } from '../../core/check.js';
import type { GameRecord } from '../../core/game/record.js';
import type { BaseRecord } from '../../core/game/table.js';
import { rulesKey } from '../../core/rules/rules.js';
import { isOver } from '../../storage/records/record-kind.js';
import { reportOnce } from '../../ui/base/events.js';
import type { PanelContent } from '../../ui/panels/panel.js';
import type { Words } from '../../ui/texts/words.js';
import { ReviewVisit } from '../review/review.element.js';
import { RecordVisit } from './stats.element.js';
import type { Desk, Studied, Supplier } from './supplies.js';

/** The review of a game, and the record of past ones. A visit lasts while its panel is open. */
export class Study implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #table: Studied;
  readonly #desk: Desk;
  #visit?: RecordVisit | ReviewVisit;
  /** What the visit is about. It starts afresh when any of it changes. */
  #subject: unknown[] = [];
  #record?: BaseRecord;
  #placeToFocus?: string;

  /** A pad has no use for the `solver`. */
  constructor(
    host: ReactiveElement,
    table: Studied,
    supplier: Supplier,
    solver: Desk['solver'] = () => undefined,
  ) {
    this.#host = host;
    this.#table = table;
    this.#desk = {
      solver,
      supplier,
      redraw: (place) => {
        this.#placeToFocus ??= place;
        host.requestUpdate();
      },
      fail: (error) => reportOnce(host, messageOf(error)),
    };
    host.addController(this);
    supplier.add(() => this.#visit?.needsSolver && 'solver');
  }

  hostUpdate(): void {
    const { panel, storage, match } = this.#table;
    const { record } = match;
    const subject = [panel?.name, storage, panel?.name === 'review' ? record : rulesKey(record.rules)];
    if (subject.some((part, index) => part !== this.#subject[index])) {
      this.#visit?.pause();
      this.#visit = undefined;
      if (panel?.name === 'review') this.#visit = new ReviewVisit(this.#desk, record as GameRecord);
      if (panel?.name === 'stats') this.#visit = new RecordVisit(this.#desk, storage, record.rules);
    }
    this.#subject = subject;
    // While the record is open, a computer can end the game on the table, and a script can reopen a pad.
    if (record !== this.#record && this.#visit instanceof RecordVisit) {
      if ([record, this.#record].some((each) => each && isOver(storage.kind, each))) this.#visit.refresh();
    }
    this.#record = record;
    if (this.#host.isConnected) this.#visit?.work();
  }

  hostUpdated(): void {
    const place = this.#placeToFocus;
    this.#placeToFocus = undefined;
    if (!place) return;
    const control = this.#host.renderRoot.querySelector<HTMLElement>(
      `.study [data-place="${CSS.escape(place)}"]`,
    );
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
