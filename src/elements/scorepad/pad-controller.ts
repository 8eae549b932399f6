import type { ReactiveController, ReactiveElement } from 'lit';
import type { PadRecord } from '../../game/pad.js';
import type { Words } from '../../i18n/words.js';
import { isUnderway } from '../../match/library/kind.js';
import type { Library } from '../../match/library/library.js';
import type { LocalPad } from '../../match/local-pad.js';
import type { TableActions, TableScene } from '../table/scene.js';
import { winsThisEvening } from './evening.js';
import type { PadActions, PadScene } from './scene.js';
import { ScreenKeeper } from './wake-lock.js';

interface Kept {
  readonly match: LocalPad;
  readonly library: Library<PadRecord>;
  readonly actions: TableActions;
  readonly sitting: { settle(): LocalPad };
  scene(words: Words): TableScene<PadRecord>;
}

/** Gives the pad's views their scene and actions, and keeps the screen on. */
export class PadController implements ReactiveController {
  readonly actions: PadActions;

  readonly #table: Kept;
  readonly #sideways: MediaQueryList;
  readonly #onTurning: () => void;
  #undone?: { before: PadRecord; after: PadRecord };
  #words!: Words;

  constructor(host: ReactiveElement, table: Kept) {
    this.#table = table;
    this.#sideways = (host.ownerDocument.defaultView ?? window).matchMedia('(max-height: 31.2em)');
    this.#onTurning = () => host.requestUpdate();
    host.addController(this);
    new ScreenKeeper(host, () =>
      isUnderway(table.library.kind, table.match.record) ? table.match.record : undefined,
    );
    this.actions = {
      ...table.actions,
      enter: (entry) => table.sitting.settle().play({ type: 'enter', entry }),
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

  scene(words: Words): PadScene {
    const { match, library } = this.#table;
    const scene = this.#table.scene(words);
    const games = scene.isUnderway ? undefined : library.history.list().map(({ game }) => game);
    this.#words = words;
    return {
      ...scene,
      isSideways: this.#sideways.matches,
      undone: this.#undone?.after === match.record ? this.#undone.before : undefined,
      wins: games && winsThisEvening(words, match.record.seats, games),
    };
  }

  #undo(): void {
    const match = this.#table.sitting.settle();
    const before = match.record;
    if (match.play({ type: 'undo' })) this.#undone = { before, after: match.record };
  }

  #rematch(): void {
    const match = this.#table.sitting.settle();
    if (!match.state.result) return;
    // Places are about to change, and "Player 1" must stay the one who won as that.
    this.#words
      .withShownNames(match.record.seats)
      .forEach(({ name }, seat) => match.play({ type: 'rename', seat, name }));
    match.rematch();
  }
}
