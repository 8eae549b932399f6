import type { PropertyValues, TemplateResult } from 'lit';
import { PERSON, type Seat } from '../../core/game/table.js';
import type { Card } from '../../core/rules/card.js';
import type { Face } from '../../core/rules/dice.js';
import { MAX_SEATS } from '../../core/rules/position.js';
import { STANDARD, type Rules } from '../../core/rules/rules.js';
import { emit } from '../base/events.js';
import { LocalizedElement } from '../base/localized.element.js';
import { PartLink, type PartContext } from '../base/part-link.js';
import {
  cardList,
  faceList,
  onOff,
  rulesOrPreset,
  shownSeats,
  text,
  wholeNumber,
} from '../base/attribute-readers.js';
import { watchSize } from '../base/resizes.js';
import { elementView, type Look } from '../base/root.view.js';
import { setting } from '../base/setting.js';
import { themeStyles } from '../base/theme.styles.js';
import { tableEnglish } from '../texts/table.js';
import { addEnglish } from '../texts/words.js';
import { foldedStyles } from './folded.styles.js';
import { revealColumn } from './navigation.js';
import { paperView } from './paper.view.js';
import type { CardProps } from './props.js';
import { scorecardStyles } from './scorecard.styles.js';

/**
 * The paper card. In a game it shows that game's scores. Alone it shows what `dice` would score and reports a press,
 * and your script sets `cards`.
 *
 * @tag generala-scorecard
 * @fires {CustomEvent<{ box: Box }>} generala-pick - A box was pressed on a card that stands alone.
 * @csspart scorecard - The card.
 * @csspart box - The button of each open box of the seat in turn. Each also has `box-ones`, `box-full` and so on.
 * @csspart servida - A box's button while the dice would score servida there.
 * @csspart seat - A seat's heading.
 * @csspart label - A box's name.
 * @csspart total - A seat's total.
 */
export class ScorecardElement extends LocalizedElement {
  static override styles = [themeStyles, scorecardStyles, foldedStyles];

  /**
   * A preset's name. The property also takes the rules of the game's `state`.
   * @default argentine
   */
  @setting(rulesOrPreset, STANDARD) rules!: Rules;

  /**
   * As the game's `players`. The property also takes the seats of its `state`.
   * @default one for each card
   */
  @setting(shownSeats) seats?: readonly Seat[];

  /** One for each seat. A missing box is open; 0 is a scratch. */
  @setting(cardList, [], { hasAttribute: false }) cards!: readonly Card[];

  /**
   * The seat in turn, from 0.
   * @default 0
   */
  @setting(wholeNumber(0, MAX_SEATS - 1), 0) seat!: number;

  /** Five faces, or none before the turn's first roll. */
  @setting(faceList, [], { hasAttribute: false }) dice!: readonly Face[];

  /**
   * How many rolls the turn has had. At 1, combinations score servida.
   * @default 0
   */
  @setting(wholeNumber(0, 3), 0) roll!: number;

  /**
   * The boxes show what the dice would score, but cannot be pressed.
   * @default off
   */
  @setting(onOff, false) disabled!: boolean;

  /** The id of the game that it belongs to, if it is not in that game's `layout`. */
  @setting(text) for?: string;

  readonly #link = new PartLink<PartContext & { card: CardProps }>(this, { canStandAlone: () => true });
  #revealed?: string;
  #resizes?: ResizeObserver;

  constructor() {
    super();
    addEnglish(tableEnglish);
  }

  protected override get widgetLook(): Look | undefined {
    return this.#link.context;
  }

  get #props(): CardProps {
    if (this.#link.context) return this.#link.context.card;
    const { rules, seat, dice, roll, disabled } = this;
    const seats = this.seats ?? (this.cards.length ? this.cards.map(() => PERSON) : [PERSON]);
    const cards = seats.map((_, index) => this.cards[index] ?? {});
    const pick: CardProps['pick'] = (picked) => emit(this, 'pick', picked);
    return { words: this.look.words, rules, seats, cards, seat, dice, roll, disabled, options: {}, pick };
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
    const { options, seat, seats, roll } = this.#props;
    const view = [options.winners ?? seat, seats.length, roll].join();
    if (view !== this.#revealed) revealColumn(this.shadowRoot!);
    this.#revealed = view;
  }

  protected override render(): TemplateResult {
    return elementView(this.look, paperView(this.#props));
  }
}
