import { html, nothing } from 'lit';
import { carriesDoble, padChoices } from '../../game/pad.js';
import { isCombination, type Box } from '../../rules/card.js';
import { canWinInstantly, type Score } from '../../rules/scoring.js';
import type { Panel } from '../base/frame.js';
import { textButton } from '../shared/buttons.js';
import type { GeneralaScorepad } from './scorepad.js';

/** A turn's second press: one of the values that the box can hold. */
export const entryPanel = (host: GeneralaScorepad, seat: number, box: Box): Panel => ({
  isSmall: true,
  closesOnChange: true,
  title: () => `${host.words.name(host.record.seats, seat)}: ${host.words.say(box)}`,
  body() {
    const { words } = host;
    const { rules, cards } = host.state;
    const card = cards[seat];
    const write = (points: number | null) => () => {
      host.frame.close();
      host.write(seat, box, points);
    };
    const choices = padChoices(box, card, rules);
    const isEverServed = choices.some(({ servida }) => servida);
    const choice = ({ points, servida }: Score) =>
      html`<button
        class="button choice ${points === card[box] ? 'primary' : ''}"
        part="button"
        aria-current=${points === card[box]}
        @click=${write(points)}
      >
        ${points ? words.number(points) : words.say('scratch', { box: words.say(box) })}
        ${points && (servida || (isEverServed && isCombination(box))) ? html`<span>${words.made(box, servida)}</span>` : nothing}
      </button>`;
    return html`<div class="buttons">${choices.filter(({ points }) => points).map(choice)}</div>
      <div class="buttons">
        ${
          box === 'generala' && canWinInstantly(card, rules)
            ? textButton(words.say('instantWin'), () => host.winInstantly(seat))
            : nothing
        }
        ${choices.filter(({ points }) => !points).map(choice)}
        ${card[box] === undefined || carriesDoble(box, card) ? nothing : textButton(words.say('clear'), write(null))}
      </div>`;
  },
});
