import { html, type TemplateResult } from 'lit';
import type { Words } from '../../../ui/texts/words.js';
import { answerButtons } from '../../../ui/views/buttons.js';
import { peopleIn } from '../client/pending-moves.js';
import type { SeatProps } from '../props.js';
import { seatText } from '../wording.js';

/** The question before a live game is left, or a slow room's lobby. */
export function leavingView(
  words: Words,
  seat: SeatProps,
  stay: () => void,
  leave: () => unknown,
): TemplateResult {
  const { room, you } = seat;
  const isStoodIn = you !== null && room?.members[you].standIn;
  const texts = room?.turnDays
    ? [words.say(peopleIn(room) > 1 ? 'roomFreesSeat' : 'roomCloses')]
    : [isStoodIn ? '' : words.say('roomLeavingNote'), seatText(words, seat)];
  return html`<p>${texts.join(' ')}</p>
    ${answerButtons(words, 'leave', stay, leave)}`;
}
