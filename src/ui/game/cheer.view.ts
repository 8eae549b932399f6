import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameProps } from '../props.js';
import { callText } from './narration.js';

/** It lies over the table and takes no press. The live region has told the same already. */
export function cheerView({ words, state, cheer }: GameProps): unknown {
  if (!cheer) return nothing;
  const { seat, points, kind } = cheer;
  const written = words.say('momentPoints', { name: words.name(state.seats, seat), points });
  return keyed(
    cheer,
    html`<div class="cheer ${kind}" part="moment" aria-hidden="true">
      <p class="headline">${callText(words, cheer)}</p>
      ${kind === 'rolled' ? nothing : html`<p>${written}</p>`}
    </div>`,
  );
}

export const toastView = ({ words, toast }: GameProps): unknown =>
  toast
    ? html`<p class="toast" part="aside" aria-hidden="true" @click=${toast.close}>
        ${words.say(toast.text)}
      </p>`
    : nothing;
