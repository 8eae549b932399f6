import { html, nothing, type TemplateResult } from 'lit';
import { PERSON, readSeats, tableKey, type Seat, type Table } from '../../game/table.js';
import { LEVELS, type Level } from '../../rules/level.js';
import { MAX_SEATS } from '../../rules/position.js';
import { presetOf, PRESETS, resolveRules, rulesKey, type Rules } from '../../rules/rules.js';
import type { Panel } from '../base/frame.js';
import type { TableElement } from '../base/table-element.js';
import { textButton } from '../shared/buttons.js';
import { icon } from '../shared/icons.js';

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

const option = (value: string, label: string, isChosen: boolean): TemplateResult =>
  html`<option value=${value} .selected=${isChosen}>${label}</option>`;

/** Seats, names, levels and rules for a new game. No `<form>`: a sandboxed frame would refuse to submit it. */
export class SetupPanel implements Panel {
  readonly closesOnChange: boolean;
  readonly #host: TableElement<Table>;
  #seats: readonly Seat[];
  #rules: Rules;

  constructor(host: TableElement<Table>) {
    this.#host = host;
    ({ seats: this.#seats, rules: this.#rules } = host.record);
    // In mid-game it must outlast the computer's moves.
    this.closesOnChange = !host.isUnderway;
  }

  get #table(): Table {
    return { rules: this.#rules, seats: readSeats(this.#seats), seed: this.#host.record.seed };
  }

  title(): string {
    return this.#host.words.say('newGame');
  }

  body(): TemplateResult {
    const { words, offered, record, isUnderway } = this.#host;
    const seats = this.#seats;
    const houseRules = [offered.rules, record.rules].find((rules) => !presetOf(rules));
    const chooseRules = (event: Event) => {
      const preset = PRESETS.find((name) => name === valueOf(event));
      this.#rules = preset ? resolveRules({ preset }) : houseRules!;
      this.#host.requestUpdate();
    };
    const isChosen = (rules: Rules) => rulesKey(rules) === rulesKey(this.#rules);
    return html`<h3>${words.say('seats')}</h3>
      ${seats.map((_, seat) => this.#seatRow(seat))}
      ${
        seats.length < MAX_SEATS
          ? textButton(words.say('addSeat'), () => this.#setSeats([...this.#seats, PERSON]), 'repeatable')
          : nothing
      }
      <h3 id="rules">${words.say('rules')}</h3>
      <div class="fields">
        <select aria-labelledby="rules" @change=${chooseRules}>
          ${houseRules ? option('house', words.say('houseRules'), isChosen(houseRules)) : nothing}
          ${PRESETS.map((preset) => option(preset, words.say(preset), isChosen(resolveRules({ preset }))))}
        </select>
      </div>
      ${isUnderway && tableKey(this.#table) === tableKey(record) ? html`<p>${words.say('abandon')}</p>` : nothing}
      <div class="buttons">${textButton(words.say('start'), () => this.#start(), 'primary')}</div>`;
  }

  #seatRow(seat: number): TemplateResult {
    const { words, kind } = this.#host;
    const seats = this.#seats;
    const { name, level } = seats[seat];
    const number = seat + 1;
    const change = (part: Partial<Seat>) =>
      this.#setSeats(this.#seats.with(seat, { ...this.#seats[seat], ...part }));
    return html`<div class="fields">
      <input
        aria-label=${words.say('seatName', { number })}
        placeholder=${words.name(seats.with(seat, { name: '', level }), seat)}
        autocomplete="off"
        maxlength="200"
        .value=${name}
        @input=${(event: Event) => change({ name: valueOf(event) })}
        @keydown=${(event: KeyboardEvent) => this.#startOnEnter(event)}
      />
      ${
        kind.hasComputers
          ? html`<select
              aria-label=${words.say('seatLevel', { number })}
              @change=${(event: Event) => change({ level: (valueOf(event) as Level) || null })}
            >
              ${[null, ...LEVELS].map((each) => option(each ?? '', words.say(each ?? 'person'), each === level))}
            </select>`
          : nothing
      }
      <button
        class="tool"
        part="button"
        aria-label=${words.say('removeSeat', { number })}
        ?disabled=${seats.length === 1}
        @click=${() => this.#setSeats(this.#seats.filter((_, other) => other !== seat))}
      >
        ${icon('close')}
      </button>
    </div>`;
  }

  #setSeats(seats: readonly Seat[]): void {
    this.#seats = seats;
    this.#host.requestUpdate();
  }

  #startOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Or the same key would press the button that gets the focus next.
    event.preventDefault();
    this.#start();
  }

  #start(): void {
    this.#host.frame.close();
    this.#host.chooseTable(this.#table);
  }
}

/** A press on New game: setup where it is offered, and a question where a game would be lost. */
export function askForNewGame(host: TableElement<Table>): void {
  const { frame } = host;
  if (host.setup) return frame.show(new SetupPanel(host));
  if (!host.isUnderway) return host.newGame();
  const confirm = () => {
    frame.close();
    host.newGame();
  };
  frame.show({
    isSmall: true,
    title: () => host.words.say('newGame'),
    body: () =>
      html`<p>${host.words.say('abandon')}</p>
        <div class="buttons">
          ${textButton(host.words.say('cancel'), frame.close)}
          ${textButton(host.words.say('newGame'), confirm, 'primary')}
        </div>`,
  });
}
