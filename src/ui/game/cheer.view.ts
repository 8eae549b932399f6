import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { boxAsMade } from '../texts/sentences.js';
import type { GameProps } from './props.js';

/** It lies over the table and takes no press. The live region has told the same already. */
export function cheerView({ words, state, moment }: GameProps): unknown {
  if (!moment || (state.result && !moment.isGrand)) return nothing;
  const { seat, box, points, servida, isGrand } = moment;
  return keyed(
    moment,
    html`<div class="moment ${isGrand ? 'grand' : ''}" part="moment" aria-hidden="true">
      <p class="headline">${words.say('moment', boxAsMade(words, box, servida))}</p>
      <p>${words.say('momentPoints', { name: words.name(state.seats, seat), points })}</p>
    </div>`,
  );
}
