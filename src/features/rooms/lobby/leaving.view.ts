import { html, type TemplateResult } from 'lit';
import type { Words } from '../../../ui/texts/words.js';
import { answerButtons } from '../../../ui/views/buttons.js';
import type { SeatProps } from '../props.js';
import { seatText } from '../wording.js';

/** The question before a game under way is left. */
export const leavingView = (
  words: Words,
  seat: SeatProps,
  stay: () => void,
  leave: () => unknown,
): TemplateResult =>
  html`<p>${words.say('roomLeavingNote')} ${seatText(words, seat)}</p>
    ${answerButtons(words, 'leave', stay, leave)}`;
