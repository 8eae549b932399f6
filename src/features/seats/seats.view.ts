import { html, nothing, type TemplateResult } from 'lit';
import { MAX_SEATS } from '../../core/rules/position.js';
import { textButton } from '../../ui/views/buttons.js';
import { equalNamesView, knownNamesView, levelField, nameField, seatButton } from '../../ui/views/fields.js';
import type { SeatCommand, WidgetActions, WidgetProps } from '../../ui/widget/props.js';

function padTools(
  { words, record: { seats } }: WidgetProps,
  actions: WidgetActions,
  seat: number,
): TemplateResult {
  // "Player 2" is a place, not a person, so whoever goes by it keeps it as their name before places change.
  const reseat = (command: SeatCommand) => () => {
    words
      .withShownNames(seats)
      .forEach(({ name }, each) => actions.reseat({ type: 'rename', seat: each, name }));
    actions.reseat(command);
  };
  const move = (to: number) => to in seats && reseat({ type: 'moveSeat', from: seat, to });
  return html`${seatButton(words, 'moveUp', seat, move(seat - 1))}
  ${seatButton(words, 'moveDown', seat, move(seat + 1))}
  ${seatButton(words, 'removeSeat', seat, seats.length > 1 && reseat({ type: 'removeSeat', seat }))}`;
}

function arrivals({ words, record: { seats }, knownNames }: WidgetProps, actions: WidgetActions): unknown {
  if (seats.length === MAX_SEATS) return nothing;
  const add = (name?: string) => actions.reseat({ type: 'addSeat', name });
  return html`${knownNamesView(words, knownNames, seats, add)}
    <div class="chips">${textButton(words, 'addSeat', () => add())}</div>`;
}

/** Who is at the table, in mid-game. Each change takes effect at once, and no points are lost. */
export function seatsView(props: WidgetProps, actions: WidgetActions): TemplateResult {
  const { words, record, hasDice, isOver } = props;
  const { seats } = record;
  const tools = (seat: number) =>
    hasDice
      ? levelField(words, seats, seat, (level) => actions.reseat({ type: 'setLevel', seat, level }))
      : padTools(props, actions, seat);
  const row = (seat: number) =>
    html`<div class="fields">
      ${nameField(words, seats, seat, (name) => actions.reseat({ type: 'rename', seat, name }))}
      ${isOver ? nothing : tools(seat)}
    </div>`;
  return html`${seats.map((_, seat) => row(seat))} ${equalNamesView(words, seats)}
    ${hasDice || isOver ? nothing : arrivals(props, actions)}
    ${isOver ? nothing : html`<p><small>${words.say(hasDice ? 'seatsNote' : 'padSeatsNote')}</small></p>`}
    <div class="buttons">${textButton(words, 'done', actions.close, { classes: 'primary' })}</div>`;
}
