import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { cardList, faceList, onOff, rulesOrPreset, seatList, wholeNumber } from '../../browser/readers.js';
import { PERSON, type Seat } from '../../game/table.js';
import { offerText, oddStraightText } from '../../i18n/sentences.js';
import type { Words } from '../../i18n/words.js';
import { boxesOf, leadersOf, playableBoxes, totalOf, type Box, type Card } from '../../rules/card.js';
import type { Face } from '../../rules/dice.js';
import { MAX_SEATS } from '../../rules/position.js';
import { STANDARD, type Rules } from '../../rules/rules.js';
import { oddStraightIn, scoreOf, type Score } from '../../rules/scoring.js';
import { setting } from '../base/setting.js';
import { WidgetElement } from '../base/widget-element.js';
import { icon } from '../shared/icons.js';
import { themeStyles } from '../shared/theme.styles.js';
import { moveInCard, revealColumn } from './navigation.js';
import { scorecardStyles } from './scorecard.styles.js';

/** What a game or pad adds to the plain card. */
export interface Marks {
  /** Every cell of every seat is a button. */
  editable?: boolean;
  /** Nobody is in turn, and these seats won. */
  winners?: readonly number[];
  latest?: { seat: number; box: Box };
  hinted?: Box;
  confirming?: Box;
  odds?: Partial<Record<Box, number>>;
}

/**
 * The paper card. With five `dice` it offers their points to the seat in turn. It only asks: whoever owns the
 * game sets `cards`.
 *
 * @tag generala-scorecard
 * @fires {CustomEvent<{ box: Box }>} generala-pick - A press asks to write this box.
 * @csspart box - The button of each open box of the seat in turn. Each also has `box-ones`, `box-full` and so on.
 * @csspart servida - A box's button while its offer is servida.
 */
export class GeneralaScorecard extends WidgetElement {
  static override styles = [themeStyles, scorecardStyles];

  /** As in the game's `state`, or a preset's name. */
  @setting(rulesOrPreset, STANDARD) rules!: Rules;

  /** As in the game's `state`. By default there is one for each card. */
  @setting(seatList) seats?: readonly Seat[];

  /** One for each seat. A missing box is open; 0 is a scratch. */
  @setting(cardList, []) cards!: readonly Card[];

  /** The seat in turn, from 0. */
  @setting(wholeNumber(0, MAX_SEATS - 1), 0) seat!: number;

  /** Five faces, or none before the turn's first roll. */
  @setting(faceList, []) dice!: readonly Face[];

  /** How many rolls the turn has had. Offers are servida after the first. */
  @setting(wholeNumber(0, 3), 0) roll!: number;

  /**
   * Offers are shown but cannot be pressed.
   * @attr disabled
   * @default off
   */
  @setting(onOff, false) disabled!: boolean;

  /** @internal */
  @setting((marks) => marks as Marks, {}) marks!: Marks;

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
    this.#resizes ??= new ResizeObserver(() => revealColumn(this.shadowRoot!));
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
  }

  protected override updated(changes: PropertyValues): void {
    super.updated(changes);
    const view = [this.marks.winners ?? this.seat, this.#seats.length, this.roll].join();
    if (view !== this.#revealed) revealColumn(this.shadowRoot!);
    this.#revealed = view;
  }

  protected renderContent(words: Words): TemplateResult {
    const seats = this.#seats;
    const cards = seats.map((_, seat) => this.cards[seat] ?? {});
    const { winners } = this.marks;
    const leaders = winners ?? leadersOf(cards);
    const isCrowned = (seat: number) => leaders.length < seats.length && leaders.includes(seat);
    const isWide = seats.length > 2;
    const column = (seat: number) => ((winners?.includes(seat) ?? seat === this.seat) ? 'turn' : '');
    const unseen = (key: 'inTurn' | 'leader') => html`<span class="unseen">, ${words.say(key)}</span>`;

    return html`<div
      class="paper ${isWide ? 'scrolls' : ''}"
      role=${isWide ? 'group' : nothing}
      aria-label=${isWide ? words.say('scorecard') : nothing}
      tabindex=${isWide ? 0 : nothing}
      @keydown=${moveInCard}
    >
      <table aria-label=${words.say('scorecard')}>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${words.say('box')}</span></th>
            ${seats.map(({ name }, seat) => {
              const shown = words.name(seats, seat);
              // In a narrow column "Player 10" would lose its number, so it shows as "P10".
              const short = isWide && !name && shown.replace(/^(.).* (\d+)$/u, '$1$2');
              return html`<th scope="col" class=${column(seat)} title=${name || shown}>
                ${
                  short && short !== shown
                    ? html`<span aria-hidden="true">${short}</span><span class="unseen">${shown}</span>`
                    : shown
                }${!winners && seat === this.seat ? unseen('inTurn') : nothing}
              </th>`;
            })}
          </tr>
        </thead>
        <tbody>
          ${boxesOf(this.rules).map((box) => this.#row(words, box, cards, column))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">${words.say('total')}</th>
            ${cards.map(
              (card, seat) =>
                html`<td class=${column(seat)}>
                  ${isCrowned(seat) ? icon('crown') : nothing}${words.number(totalOf(card))}
                  ${isCrowned(seat) ? unseen('leader') : nothing}
                </td>`,
            )}
          </tr>
        </tfoot>
      </table>
    </div>`;
  }

  #row(words: Words, box: Box, cards: Card[], column: (seat: number) => string): TemplateResult {
    const { rules, dice, marks } = this;
    const card = cards[this.seat] as Card | undefined;
    const isOnOffer = card && dice.length > 0 && !marks.winners && playableBoxes(card, rules).includes(box);
    const offer = isOnOffer ? scoreOf(box, dice, this.roll, card, rules) : undefined;
    const odds = marks.odds?.[box];
    const straight = offer && box === 'escalera' && oddStraightIn(dice, rules);
    const remark = straight ? words.dice(straight) : offer?.servida && words.made(box, true);
    const note = odds === undefined ? remark : words.percent(odds);
    const cell = (points: number | undefined, seat: number) => {
      if (marks.editable) return this.#editButton(words, box, seat, points);
      if (points !== undefined) return this.#entry(words, box, seat, points);
      return seat === this.seat && !marks.winners ? this.#offerButton(words, box, offer) : nothing;
    };
    return html`<tr class=${box}>
      <th scope="row">
        <div class=${odds === undefined ? '' : 'with-odds'}>
          <span>${words.say(box)}</span>
          <small>${note || nothing}</small>
        </div>
      </th>
      ${cards.map((each, seat) => html`<td class=${column(seat)}>${cell(each[box], seat)}</td>`)}
    </tr>`;
  }

  #entry(words: Words, box: Box, seat: number, points: number): TemplateResult {
    const { latest } = this.marks;
    return html`<span class="entry ${latest?.seat === seat && latest.box === box ? 'latest' : ''}">
      ${points ? words.number(points) : html`${icon('scratch')}<span class="unseen">${words.say('scratched')}</span>`}
    </span>`;
  }

  #offerButton(words: Words, box: Box, offer?: Score): TemplateResult {
    const { hinted, confirming } = this.marks;
    const servida = offer?.servida ? ' servida' : '';
    const why = offer && box === 'escalera' && oddStraightText(words, this.dice, this.rules);
    const label = offer
      ? [offerText(words, box, offer), offer.points ? why : words.points(0)]
      : [words.say(box)];
    const look = [offer?.points && 'scores', box === hinted && 'hinted', box === confirming && 'confirming'];
    const shown = box === confirming ? words.say('scratchAgain') : offer && words.number(offer.points);
    return html`<button
      class="${look.filter(Boolean).join(' ')}${servida}"
      part="box box-${box}${servida}"
      title=${why || nothing}
      aria-label=${[box === confirming && shown, ...label].filter(Boolean).join('. ')}
      ?disabled=${!offer || this.disabled}
      @click=${() => this.emit('pick', { box })}
    >
      ${servida ? icon('star') : nothing}${shown}
    </button>`;
  }

  #editButton(words: Words, box: Box, seat: number, points?: number): TemplateResult {
    const isInTurn = seat === this.seat;
    const written = points === undefined ? [] : [points ? words.number(points) : words.say('scratched')];
    // Tab walks the column in turn, and the arrows reach the others.
    return html`<button
      class=${isInTurn && points === undefined && !this.marks.winners ? 'open' : ''}
      part=${isInTurn && points === undefined ? `box box-${box}` : nothing}
      aria-label=${[words.name(this.#seats, seat), words.say(box), ...written].join(', ')}
      tabindex=${isInTurn ? 0 : -1}
      ?disabled=${this.disabled}
      @click=${() => this.emit('pick', { box, seat })}
    >
      ${points === undefined ? nothing : this.#entry(words, box, seat, points)}
    </button>`;
  }
}
