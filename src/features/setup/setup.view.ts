import { html, nothing, type TemplateResult } from 'lit';
import { PERSON, type Seat } from '../../core/game/table.js';
import { MAX_SEATS } from '../../core/rules/position.js';
import { withFreeNames } from '../../ui/texts/free-names.js';
import { buttonParts, textButton } from '../../ui/views/buttons.js';
import { equalNamesView, knownNamesView, levelField, nameField, seatButton } from '../../ui/views/fields.js';
import type { SetupProps } from './props.js';
import { rollForFirst } from './roll-for-first.js';
import { rulesEditor, unlessMistyped } from './rules-editor.view.js';

const setSeats = ({ amend }: SetupProps, change: (seats: readonly Seat[]) => readonly Seat[]): void =>
  amend(({ seats }) => {
    const changed = change(seats);
    return changed.length && changed.length <= MAX_SEATS ? { seats: changed, opening: undefined } : {};
  });

/** Any change but typing can give a seat a default name that another already has. */
const reseat = (props: SetupProps, change: (seats: readonly Seat[]) => readonly Seat[]): void =>
  setSeats(props, (now) => withFreeNames(props.words, change(now)));

function seatRow(props: SetupProps, seat: number): TemplateResult {
  const { words, hasDice } = props;
  const { seats } = props.setup;
  const change = (part: Partial<Seat>) => (now: readonly Seat[]) =>
    now.map((each, index) => (index === seat ? { ...each, ...part } : each));
  const remove = () => reseat(props, (now) => now.toSpliced(seat, 1));
  return html`<div class="fields">
    ${nameField(words, seats, seat, (name) => setSeats(props, change({ name })))}
    ${hasDice ? levelField(words, seats, seat, (level) => reseat(props, change({ level }))) : nothing}
    ${seatButton(words, 'removeSeat', seat, seats.length > 1 && remove)}
  </div>`;
}

/** A name goes to the first person who has none, or else to a new seat. */
function withName(seats: readonly Seat[], name: string): Seat[] {
  const free = seats.findIndex((seat) => !seat.level && !seat.name.trim());
  return seats.toSpliced(free < 0 ? seats.length : free, 1, { name, level: null });
}

function seatsView(props: SetupProps): TemplateResult {
  const { words, knownNames, setup, amend } = props;
  const { seats, opening } = setup;
  const addSeat = () => reseat(props, (now) => [...now, PERSON]);
  // The order round the table stays, and only its start moves.
  const roll = () =>
    amend((now) => {
      const { seat, face } = rollForFirst(now.seats.length);
      const named = words.withShownNames(now.seats);
      return { seats: [...named.slice(seat), ...named.slice(0, seat)], opening: face };
    });
  return html`<h3>${words.say('seats')}</h3>
    ${seats.map((_, seat) => seatRow(props, seat))} ${equalNamesView(words, seats)}
    ${knownNamesView(words, knownNames, seats, (name) => setSeats(props, (now) => withName(now, name)))}
    <div class="chips">
      ${seats.length < MAX_SEATS ? textButton(words, 'addSeat', addSeat, { classes: 'repeatable' }) : nothing}
      ${seats.length > 1 ? textButton(words, 'rollForFirst', roll) : nothing}
    </div>
    <p role="status">${opening ? words.about('starts', seats, 0, { face: opening }) : ''}</p>`;
}

/** An unfinished game at the chosen table is offered by name, and Start says that it would replace it. */
function waitingView({ words, waiting, resume }: SetupProps): unknown {
  if (!waiting) return nothing;
  const names = words.list(waiting.seats.map((_, seat) => words.name(waiting.seats, seat)));
  return html`<p id="waiting">${words.say('waitingGame')}</p>
    <div class="buttons">
      <button class="button resume" part=${buttonParts('resume')} aria-describedby="waiting" @click=${resume}>
        ${words.say('resume', { names })}
      </button>
    </div>`;
}

/** Seats, names, levels and rules for a new game. No `<form>`: a sandboxed frame would refuse to submit it. */
export function setupView(props: SetupProps): TemplateResult {
  const { words, warning, rulesNote } = props;
  return html`${seatsView(props)} ${rulesEditor(props)} ${rulesNote ? html`<p>${rulesNote}</p>` : nothing}
    ${waitingView(props)}
    ${warning ? html`<p>${words.say(warning)} ${warning === 'abandon' ? props.loss : nothing}</p>` : nothing}
    <div class="buttons">
      ${textButton(words, 'start', unlessMistyped(props.start), { classes: 'primary' })}
    </div>`;
}
