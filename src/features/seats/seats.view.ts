import { html, nothing, type TemplateResult } from 'lit';
import type { Seat } from '../../core/game/table.js';
import type { SeatCommand } from '../../core/match/match.js';
import { MAX_SEATS } from '../../core/rules/position.js';
import { nameForNewSeat } from '../../ui/texts/free-names.js';
import type { Words } from '../../ui/texts/words.js';
import { buttonParts, textButton } from '../../ui/views/buttons.js';
import { equalNamesView, knownNamesView, levelField, nameField, seatButton } from '../../ui/views/fields.js';

interface SeatsProps {
  words: Words;
  seats: readonly Seat[];
  /** The dice are thrown on screen, so computers can play too. */
  hasDice: boolean;
  isOver: boolean;
  /** The people who have played on this device. */
  knownNames: readonly string[];
  /** The people who left this game, and can come back to their points. */
  absentNames: readonly string[];
  /** Empty columns that were given the name of one of them. */
  restorableSeats: readonly number[];
  change: (command: SeatCommand) => void;
  close: () => void;
}

function padTools({ words, seats, change }: SeatsProps, seat: number): TemplateResult {
  // "Player 2" is a place, not a person, so whoever goes by it keeps it as their name before places change.
  const reseat = (command: SeatCommand) => () => {
    words.withShownNames(seats).forEach(({ name }, each) => change({ type: 'rename', seat: each, name }));
    change(command);
  };
  const move = (to: number) => to in seats && reseat({ type: 'moveSeat', from: seat, to });
  return html`${seatButton(words, 'moveUp', seat, move(seat - 1))}
  ${seatButton(words, 'moveDown', seat, move(seat + 1))}
  ${seatButton(words, 'removeSeat', seat, seats.length > 1 && reseat({ type: 'removeSeat', seat }))}`;
}

const restoreButton = ({ words, seats, change }: SeatsProps, seat: number): TemplateResult =>
  html`<div class="chips">
    <button
      class="button"
      part=${buttonParts('knownName')}
      @click=${() => change({ type: 'restorePoints', seat })}
    >
      ${words.say('restorePoints', { name: words.name(seats, seat) })}
    </button>
  </div>`;

function arrivals({ words, seats, knownNames, absentNames, change }: SeatsProps): unknown {
  if (seats.length === MAX_SEATS) return nothing;
  const add = (name: string) => change({ type: 'rejoin', name });
  return html`${knownNamesView(words, knownNames, seats, add, absentNames)}
    <div class="chips">
      ${textButton(words, 'addSeat', () => add(nameForNewSeat(words, seats, absentNames)))}
    </div>`;
}

/** Who is at the table, in mid-game. Each change takes effect at once, and no points are lost. */
export function seatsView(props: SeatsProps): TemplateResult {
  const { words, seats, hasDice, isOver, change, close } = props;
  const tools = (seat: number) =>
    hasDice
      ? levelField(words, seats, seat, (level) => change({ type: 'setLevel', seat, level }))
      : padTools(props, seat);
  const row = (seat: number) =>
    html`<div class="fields">
      ${nameField(words, seats, seat, (name) => change({ type: 'rename', seat, name }))}
      ${isOver ? nothing : tools(seat)}
    </div>`;
  return html`${seats.map((_, seat) => row(seat))} ${equalNamesView(words, seats)}
    ${isOver ? nothing : props.restorableSeats.map((seat) => restoreButton(props, seat))}
    ${hasDice || isOver ? nothing : arrivals(props)}
    ${isOver ? nothing : html`<p><small>${words.say(hasDice ? 'seatsNote' : 'padSeatsNote')}</small></p>`}
    <div class="buttons">${textButton(words, 'done', close, { classes: 'primary' })}</div>`;
}
