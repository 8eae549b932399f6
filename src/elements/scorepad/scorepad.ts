import { html, type TemplateResult } from 'lit';
import { afterParsing } from '../../browser/parsing.js';
import { Outbox } from '../../game/outbox.js';
import {
  newPad,
  padStateOf,
  readPad,
  withEntry,
  writtenBy,
  type PadEntry,
  type PadRecord,
  type PadState,
} from '../../game/pad.js';
import { copy, type News } from '../../game/state.js';
import { PERSON, type Seat, type Table } from '../../game/table.js';
import { writtenText } from '../../i18n/sentences.js';
import type { Words } from '../../i18n/words.js';
import { boxesOf, leadersOf, openBoxes, type Box } from '../../rules/card.js';
import { TableElement, type RecordKind } from '../base/table-element.js';
import type { Listen, ScorepadEvents } from '../events.js';
import { helpPanel } from '../panels/help.js';
import { panelStyles } from '../panels/panel.styles.js';
import { askForNewGame } from '../panels/setup.js';
import { cardView } from '../scorecard/card-view.js';
import { textButton } from '../shared/buttons.js';
import { frameStyles } from '../shared/frame.styles.js';
import { iconButton } from '../shared/icons.js';
import { resultSentences, resultView } from '../shared/result.js';
import { themeStyles } from '../shared/theme.styles.js';
import { entryPanel } from './entry-panel.js';
import { scorepadStyles } from './scorepad.styles.js';

const PAD_RECORDS: RecordKind<PadRecord> = {
  name: 'pad',
  hasComputers: false,
  blank: newPad,
  read: readPad,
  isBlank: ({ entries }) => !entries.length,
  isOver: (record) => padStateOf(record).result !== null,
};

/** Whose turn it is, and who leads. */
function statusOf(words: Words, { seats, seat, cards, totals, result }: PadState): string[] {
  if (result) return [words.say('gameOver')];
  const [leader] = leadersOf(cards);
  const [first, second] = [...totals].sort((a, b) => b - a);
  const lead = { name: words.name(seats, leader), points: words.points(first - second || 0) };
  return [words.about('turn', seats, seat), first > second ? words.say('leads', lead) : words.say('pickBox')];
}

/**
 * The paper pad for a table with real dice.
 *
 * @tag generala-scorepad
 * @fires {CustomEvent<{ seat, box, points, servida }>} generala-score - A box was written or corrected.
 * @fires {CustomEvent<{ winners, instant, totals }>} generala-end - An entry ended the game.
 * @fires {CustomEvent<{ state }>} generala-change - After any change. Resuming or loading sends only this.
 * @fires {CustomEvent<{ message }>} generala-error - A setting or a record made no sense.
 * @csspart table - The baize and its rim.
 * @csspart round - The round's number.
 * @csspart status - Whose turn it is, and who leads.
 * @csspart scorecard - The card.
 * @csspart box - The button of each open box of the seat in turn. Each also has `box-ones`, `box-full` and so on.
 * @csspart button - Every button outside the card.
 * @csspart result - Who won and how.
 * @csspart panel - The dialog for a box's values, help and setup.
 */
export class GeneralaScorepad extends TableElement<PadRecord> {
  static override styles = [themeStyles, frameStyles, panelStyles, scorepadStyles];

  declare addEventListener: Listen<ScorepadEvents>;
  declare removeEventListener: Listen<ScorepadEvents>;

  /** @internal */
  readonly kind = PAD_RECORDS;

  #record?: PadRecord;
  readonly #outbox = new Outbox<News<PadState>>(({ type, detail }) => this.emit(type, detail));

  /** Plain data, current as soon as a method returns. */
  get state(): PadState {
    return copy(padStateOf(this.record));
  }

  /** Fills or corrects any seat's box, or clears it with `null`. False for points that the box cannot hold. */
  write(seat: number, box: Box, points: number | null): boolean {
    return this.#enter({ seat, box, points });
  }

  /** Records a Generala servida. */
  winInstantly(seat: number): boolean {
    return this.#enter({ seat, instantWin: true });
  }

  /** Takes back the last entry, after the end too. */
  undo(): boolean {
    const { record } = this;
    if (record.entries.length) this.#change({ ...record, entries: record.entries.slice(0, -1) });
    return record.entries.length > 0;
  }

  /** @internal */
  get record(): PadRecord {
    this.applySettings();
    return this.#record!;
  }

  protected open(record: PadRecord): void {
    if (this.#record) return this.#change(record);
    this.#record = record;
    if (record.entries.length) afterParsing(() => this.#change(this.record));
  }

  protected offeredTable(): Table {
    const seats = (this.players as Seat[] | undefined) ?? [PERSON, PERSON];
    return newPad({ rules: this.offeredRules(), seats, seed: null });
  }

  protected renderContent(words: Words): TemplateResult {
    const { frame, record, state } = this;
    const { rules, seats, cards, seat, result } = state;
    const rounds = boxesOf(rules).length;
    const round = Math.min(rounds, rounds + 1 - openBoxes(cards[seat], rules).length);
    const latest = writtenBy(record);
    const status = statusOf(words, state);
    const marks = { editable: true, winners: result?.winners, latest };
    const pick = (picked: { seat: number; box: Box }) =>
      frame.show(entryPanel(this, picked.seat, picked.box));
    const again = textButton(words.say('playAgain'), () => this.newGame(), 'primary');
    return frame.render({
      classes: '',
      content: html`<div class="bar">
          <p class="round" part="round">${words.say('round', { round, rounds })}</p>
          ${iconButton(words, 'undo', () => this.undo(), { disabled: !record.entries.length })}
          ${iconButton(words, 'help', () => frame.show(helpPanel(this, false)))}
          ${iconButton(words, 'newGame', () => askForNewGame(this))}
        </div>
        ${cardView(this, state, marks, result?.instant ?? false, pick)} ${resultView(words, state, again)}
        <p class="status" part="status">${status.map((sentence) => html`<span>${sentence}</span> `)}</p>`,
      announcements: [
        latest ? writtenText(words, seats, latest.seat, latest) : '',
        ...(result ? resultSentences(words, state) : status),
      ],
    });
  }

  #enter(entry: PadEntry): boolean {
    const before = this.record;
    let after;
    try {
      after = withEntry(before, entry);
    } catch {
      return false;
    }
    if (after === before) return true;
    const written = writtenBy(after);
    const { result, totals } = padStateOf(after);
    if (written) this.#outbox.add({ type: 'score', detail: written });
    if (result && !padStateOf(before).result)
      this.#outbox.add({ type: 'end', detail: { ...result, totals } });
    this.#change(after);
    return true;
  }

  #change(record: PadRecord): void {
    this.#record = record;
    this.keep(record);
    this.#outbox.add({ type: 'change', detail: { state: this.state } });
    this.#outbox.flush();
  }
}
