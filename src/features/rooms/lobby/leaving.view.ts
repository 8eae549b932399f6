import { html, type TemplateResult } from 'lit';
import type { Words } from '../../../ui/texts/words.js';
import { answerButtons } from '../../../ui/views/buttons.js';
import type { SeatProps } from '../props.js';
import { seatText } from '../wording.js';

/** The question before a game under way is left. */
export function leavingView(
  words: Words,
  seat: SeatProps,
  stay: () => void,
  leave: () => unknown,
): TemplateResult {
  const { room, you } = seat;
  const isStoodIn = you !== null && room?.members[you].standIn;
  return html`<p>${isStoodIn ? '' : words.say('roomLeavingNote')} ${seatText(words, seat)}</p>
    ${answerButtons(words, 'leave', stay, leave)}`;
}
