import type { ReactiveController, TemplateResult } from 'lit';
import { tableKey } from '../../core/game/table.js';
import { padStateOf, pointsAt, type PadRecord, type PadState } from '../../core/pad/record.js';
import { writtenBy } from '../../core/pad/referee.js';
import { departureToUndo } from '../../core/pad/seat-changes.js';
import type { Box } from '../../core/rules/card.js';
import { PAD_KIND } from '../../storage/records/pad-kind.js';
import { isUnderway } from '../../storage/records/record-kind.js';
import { dialogStyles } from '../../ui/dialog/dialog.styles.js';
import { WakeLock } from '../../ui/base/wake-lock.js';
import type { Panel, PanelContent } from '../../ui/dialog/panel.js';
import type { Plugin } from '../../ui/feature.js';
import type { WidgetProps } from '../../ui/props.js';
import type { CardProps } from '../../ui/scorecard/props.js';
import type { Words } from '../../ui/texts/words.js';
import type { Action } from '../../ui/views/buttons.js';
import { ICONS } from '../../ui/views/icons.js';
import { paperStyles } from '../../ui/views/paper.styles.js';
import { rankingStyles } from '../../ui/views/ranking.styles.js';
import { resultStyles } from '../../ui/widget/result.styles.js';
import { entryPanel } from './entry.view.js';
import { HistoryWatcher } from './history-watcher.js';
import { undoText } from './narration.js';
import type { PadController } from './pad-controller.js';
import { padView } from './pad.view.js';
import type { EntryPanel, PadProps } from './props.js';
import { winsThisEvening } from './recent-wins.js';
import { scorepadStyles } from './scorepad.styles.js';
import { english } from './texts.js';

/** It stays open while another window writes in other boxes. */
const entryOf = (seen: PadRecord, seat: number, box: Box): EntryPanel => ({
  name: 'entry',
  seat,
  box,
  appliesTo: (now) =>
    tableKey(now) === tableKey(seen) &&
    (now.id === seen.id || !seen.entries.length) &&
    pointsAt(now as PadRecord, seat, box) === pointsAt(seen, seat, box) &&
    !padStateOf(now as PadRecord).result?.instant,
});

/** How a pad looks and is pressed. The pad's methods work without it. It also keeps the screen on. */
export class PadPlugin implements Plugin<PadProps>, ReactiveController {
  readonly texts = [english];
  readonly styles = [paperStyles, resultStyles, dialogStyles, rankingStyles, scorepadStyles];

  readonly #pad: PadController;
  readonly #words: () => Words;
  readonly #sideways: MediaQueryList;
  /** An upright phone with no height for the open sheet. */
  readonly #low: MediaQueryList;
  readonly #onTurning = () => this.#pad.host.requestUpdate();
  #undone?: { before: PadRecord; after: PadRecord };

  constructor(pad: PadController, words: () => Words) {
    const { host } = pad;
    this.#pad = pad;
    this.#words = words;
    const view = host.ownerDocument.defaultView ?? window;
    this.#sideways = view.matchMedia('(max-height: 31.2em)');
    this.#low = view.matchMedia('(max-height: 39.5em) and (max-width: 30em)');
    host.addController(this);
    new HistoryWatcher(host, () => pad.storage.store);
    new WakeLock(host, () => (isUnderway(PAD_KIND, pad.match.record) ? pad.match.record : undefined));
  }

  hostConnected(): void {
    for (const query of [this.#sideways, this.#low]) query.addEventListener('change', this.#onTurning);
  }

  hostDisconnected(): void {
    for (const query of [this.#sideways, this.#low]) query.removeEventListener('change', this.#onTurning);
  }

  actions({ seats }: PadState): Action[] {
    const { record, previousGame } = this.#pad.match;
    const isEnabled = record.entries.length > 0 || (departureToUndo(record) ?? previousGame) !== undefined;
    const tip = (words: Words) =>
      previousGame ? words.say('padUndoesRematch') : undoText(words, record, 'padUndoes');
    return [
      {
        name: 'undo',
        label: 'undo',
        icon: ICONS.undo,
        place: 'bar',
        isEnabled,
        tip,
        run: () => (previousGame ? this.#pad.play({ type: 'reopen' }) : this.#undo()),
      },
      {
        name: 'rematch',
        label: 'rematch',
        place: 'result',
        restarts: true,
        isOffered: seats.length > 1,
        run: () => this.#rematch(),
      },
    ];
  }

  panelContent(panel: Panel, props: PadProps): PanelContent | undefined {
    if (panel.name !== 'entry') return undefined;
    return entryPanel(props, panel as EntryPanel, (entry) => {
      this.#pad.dialog.close();
      this.#pad.play({ type: 'enter', entry });
    });
  }

  /** Adds the pad's own to what every widget draws from. */
  props(common: Omit<WidgetProps<PadRecord>, 'card'>): PadProps {
    const { words, record, state, actions } = common;
    const { storage, dialog } = this.#pad;
    const isSideways = this.#sideways.matches;
    const games = isUnderway(PAD_KIND, record) ? undefined : storage.history.list().map(({ game }) => game);
    const card: CardProps = {
      ...state,
      words,
      dice: [],
      roll: 0,
      disabled: state.result?.instant ?? false,
      pick: ({ seat, box }) => dialog.open(entryOf(record, seat!, box)),
      options: {
        editable: true,
        // With many seats the open sheet is what a family expects of a pad, wherever there is the height for it.
        folds: state.seats.length <= 2 || isSideways || this.#low.matches || state.result !== null,
        winners: state.result?.winners,
        latest: writtenBy(record),
        showSheet: actions.find(({ place }) => place === 'card')?.run,
      },
    };
    const undone = this.#undone?.after === record ? this.#undone.before : undefined;
    return {
      ...common,
      card,
      isSideways,
      undone,
      wins: games && winsThisEvening(words, record.seats, games),
    };
  }

  view(props: PadProps): TemplateResult {
    return padView(props, this.#pad);
  }

  #undo(): void {
    this.#pad.settle();
    const before = this.#pad.match.record;
    if (this.#pad.play({ type: 'undo' })) this.#undone = { before, after: this.#pad.match.record };
  }

  #rematch(): void {
    this.#pad.settle();
    const { match } = this.#pad;
    if (!match.state.result) return;
    // Places are about to change, and "Player 1" must stay the one who won as that.
    this.#words()
      .withShownNames(match.record.seats)
      .forEach(({ name }, seat) => match.play({ type: 'rename', seat, name }));
    match.rematch();
  }
}
