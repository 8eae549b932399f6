import { html, type TemplateResult } from 'lit';
import type { RoomSummary } from '../../../core/protocol/room-summary.js';
import type { Words } from '../../../ui/texts/words.js';
import { timeLeftText } from '../wording.js';

function headlineOf(
  words: Words,
  { status, yourTurn, seats, seat, you, host, winners }: RoomSummary,
): string {
  const named = (each: number) => ({ name: words.name(seats, each) });
  if (status === 'lobby') {
    if (you !== host) return words.say('myGameAwaitsHost', named(host));
    return words.say(seats.length > 1 ? 'myGameCanStart' : 'myGameAwaitsFriends');
  }
  if (seat === you) return words.say(yourTurn ? 'turnYou' : 'roomStoodInForYou');
  if (seat !== null) return words.say('turn', named(seat));
  if (winners.length !== 1) return words.say('draw');
  return winners[0] === you ? words.say('winsYou') : words.say('wins', named(winners[0]));
}

function timeOf(words: Words, { status, turnDays, hoursLeft }: RoomSummary): string {
  if (hoursLeft !== null) return timeLeftText(words, hoursLeft);
  if (status === 'over') return '';
  return turnDays ? words.say('myGameDays', { count: turnDays }) : words.say('myGameLive');
}

/** One game of the list: how it stands, the time left, and everyone's total. */
export function summaryView(words: Words, room: RoomSummary, open: () => void): TemplateResult {
  const { seats, you, totals, status } = room;
  const players = seats.map(
    (_, seat) =>
      html`<span>
          ${seat === you ? words.say('you') : words.name(seats, seat)}
          <b>${status === 'lobby' ? '' : words.number(totals[seat])}</b> </span
        >${' '}`,
  );
  return html`<button class=${room.yourTurn ? 'waits' : ''} part="my-game" @click=${open}>
    <strong>${headlineOf(words, room)}</strong> <small>${timeOf(words, room)}</small>
    <span class="players">${players}</span>
  </button>`;
}
