import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameProps } from '../props.js';
import { boxAsMade } from '../texts/sentences.js';

/** It lies over the table and takes no press. The live region has told the same already. */
export function cheerView({ words, state, cheer }: GameProps): unknown {
  if (!cheer || (state.result && !cheer.isGrand)) return nothing;
  const { seat, box, points, servida, isGrand } = cheer;
  return keyed(
    cheer,
    html`<div class="cheer ${isGrand ? 'grand' : ''}" part="moment" aria-hidden="true">
      <p class="headline">${words.say('moment', boxAsMade(words, box, servida))}</p>
      <p>${words.say('momentPoints', { name: words.name(state.seats, seat), points })}</p>
    </div>`,
  );
}

export const toastView = ({ words, toast }: GameProps): unknown =>
  toast
    ? html`<p class="toast" part="aside" aria-hidden="true" @click=${toast.close}>
        ${words.say(toast.text)}
      </p>`
    : nothing;
