import { ContextConsumer } from '@lit/context';
import type { PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { PERSON, type Seat } from '../../core/game/table.js';
import type { Card } from '../../core/rules/card.js';
import type { Face } from '../../core/rules/dice.js';
import { MAX_SEATS } from '../../core/rules/position.js';
import { STANDARD, type Rules } from '../../core/rules/rules.js';
import { BaseElement } from '../base/base.element.js';
import { emit } from '../base/events.js';
import { cardList, faceList, onOff, rulesOrPreset, shownSeats, wholeNumber } from '../base/readers.js';
import { watchSize } from '../base/resizes.js';
import { reads } from '../base/setting.js';
import { themeStyles } from '../base/theme.styles.js';
import type { Words } from '../texts/words.js';
import { foldedStyles } from './folded.styles.js';
import { marksContext } from './marks.js';
import { revealColumn } from './navigation.js';
import { paperView } from './paper.view.js';
import { scorecardStyles } from './scorecard.styles.js';

/**
 * The paper card. With five `dice` it offers their points to the seat in turn. It only asks: whoever owns the
 * game sets `cards`.
 *
 * @tag generala-scorecard
 * @fires {CustomEvent<{ box: Box }>} generala-pick - A press asks to write this box.
 * @csspart box - The button of each open box of the seat in turn. Each also has `box-ones`, `box-full` and so on.
 * @csspart servida - A box's button while its offer is servida.
 * @csspart seat - A seat's heading.
 * @csspart label - A box's name.
 * @csspart total - A seat's total.
 */
export class GeneralaScorecard extends BaseElement {
  static override styles = [themeStyles, scorecardStyles, foldedStyles];

  /**
   * A preset's name. The property also takes the rules of the game's `state`.
   * @default argentine
   */
  @property() @reads(rulesOrPreset, STANDARD) rules!: Rules;

  /**
   * As the game's `players`. The property also takes the seats of its `state`.
   * @default one for each card
   */
  @property() @reads(shownSeats) seats?: readonly Seat[];

  /** One for each seat. A missing box is open; 0 is a scratch. */
  @property({ attribute: false }) @reads(cardList, []) cards!: readonly Card[];

  /**
   * The seat in turn, from 0.
   * @default 0
   */
  @property() @reads(wholeNumber(0, MAX_SEATS - 1), 0) seat!: number;

  /** Five faces, or none before the turn's first roll. */
  @property({ attribute: false }) @reads(faceList, []) dice!: readonly Face[];

  /**
   * How many rolls the turn has had. Offers are servida after the first.
   * @default 0
   */
  @property() @reads(wholeNumber(0, 3), 0) roll!: number;

  /**
   * Offers are shown but cannot be pressed.
   * @default off
   */
  @property() @reads(onOff, false) disabled!: boolean;

  readonly #marks = new ContextConsumer(this, { context: marksContext, subscribe: true });
  #revealed?: string;
  #resizes?: ResizeObserver;

  get #seats(): readonly Seat[] {
    return this.seats ?? (this.cards.length ? this.cards.map(() => PERSON) : [PERSON]);
  }

  /** Focuses the first box that can be pressed. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('.turn button:enabled')?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes = watchSize(this, () => revealColumn(this.shadowRoot!));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
  }

  protected override updated(changes: PropertyValues): void {
    super.updated(changes);
    const view = [this.#marks.value?.winners ?? this.seat, this.#seats.length, this.roll].join();
    if (view !== this.#revealed) revealColumn(this.shadowRoot!);
    this.#revealed = view;
  }

  protected renderContent(words: Words): TemplateResult {
    const { rules, seat, dice, roll, disabled } = this;
    const seats = this.#seats;
    const cards = seats.map((_, index) => this.cards[index] ?? {});
    return paperView(
      { words, rules, seats, cards, seat, dice, roll, disabled, marks: this.#marks.value ?? {} },
      { pick: (picked) => emit(this, 'pick', picked) },
    );
  }
}
