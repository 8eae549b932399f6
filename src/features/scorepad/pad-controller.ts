import type { ReactiveController, ReactiveElement } from 'lit';
import type { PadRecord } from '../../core/pad/record.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { isUnderway } from '../../storage/records/record-kind.js';
import type { Words } from '../../ui/texts/words.js';
import type { WidgetActions, WidgetProps } from '../../ui/widget/props.js';
import { winsThisEvening } from './evening.js';
import type { LocalPad } from './local-pad.js';
import type { PadActions, PadProps } from './props.js';
import { WakeLock } from './wake-lock.js';

interface BaseRecord {
  readonly match: LocalPad;
  readonly storage: GameStorage<PadRecord>;
  readonly actions: WidgetActions;
  readonly matches: { settle(): LocalPad };
  props(words: Words): WidgetProps<PadRecord>;
}

/** Gives the pad's views their scene and actions, and keeps the screen on. */
export class PadController implements ReactiveController {
  readonly actions: PadActions;

  readonly #table: BaseRecord;
  readonly #sideways: MediaQueryList;
  readonly #onTurning: () => void;
  #undone?: { before: PadRecord; after: PadRecord };
  #words!: Words;

  constructor(host: ReactiveElement, table: BaseRecord) {
    this.#table = table;
    this.#sideways = (host.ownerDocument.defaultView ?? window).matchMedia('(max-height: 31.2em)');
    this.#onTurning = () => host.requestUpdate();
    host.addController(this);
    new WakeLock(host, () =>
      isUnderway(table.storage.kind, table.match.record) ? table.match.record : undefined,
    );
    this.actions = {
      ...table.actions,
      enter: (entry) => table.matches.settle().play({ type: 'enter', entry }),
      undo: () => this.#undo(),
      rematch: () => this.#rematch(),
    };
  }

  hostConnected(): void {
    this.#sideways.addEventListener('change', this.#onTurning);
  }

  hostDisconnected(): void {
    this.#sideways.removeEventListener('change', this.#onTurning);
  }

  props(words: Words): PadProps {
    const { match, storage } = this.#table;
    const props = this.#table.props(words);
    const games = props.isUnderway ? undefined : storage.history.list().map(({ game }) => game);
    this.#words = words;
    return {
      ...props,
      isSideways: this.#sideways.matches,
      undone: this.#undone?.after === match.record ? this.#undone.before : undefined,
      wins: games && winsThisEvening(words, match.record.seats, games),
    };
  }

  #undo(): void {
    const match = this.#table.matches.settle();
    const before = match.record;
    if (match.play({ type: 'undo' })) this.#undone = { before, after: match.record };
  }

  #rematch(): void {
    const match = this.#table.matches.settle();
    if (!match.state.result) return;
    // Places are about to change, and "Player 1" must stay the one who won as that.
    this.#words
      .withShownNames(match.record.seats)
      .forEach(({ name }, seat) => match.play({ type: 'rename', seat, name }));
    match.rematch();
  }
}
