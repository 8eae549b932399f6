import { html, nothing } from 'lit';
import type { PadEntry } from '../../core/pad/record.js';
import { applyEntry, carriesDoble, padChoices } from '../../core/pad/referee.js';
import { isCombination } from '../../core/rules/card.js';
import { instantWinBox, type Score } from '../../core/rules/scoring.js';
import type { PanelContent } from '../../ui/dialog/panel.js';
import { instantWinKey } from '../../ui/texts/sentences.js';
import type { TextKey } from '../../ui/texts/strings.js';
import { buttonParts, textButton } from '../../ui/views/buttons.js';
import type { EntryPanel, PadProps } from './props.js';

/** A turn's second press: one of the values that the box can hold. */
export function entryPanel(
  { words, record, state }: PadProps,
  { seat, box }: EntryPanel,
  onEntry: (entry: PadEntry) => void,
): PanelContent {
  const card = state.cards[seat];
  const enter = (entry: PadEntry) => () => onEntry(entry);
  const offer = (name: TextKey, entry: PadEntry, part = name) => {
    const changed = applyEntry(record, entry).record;
    return changed && changed !== record ? textButton(words, name, enter(entry), { part }) : nothing;
  };

  const choices = padChoices(box, card, state.rules);
  const isEverServed = isCombination(box) && choices.some(({ servida }) => servida);
  const label = ({ points, servida }: Score) => {
    if (!points) return words.say('scratch', { box });
    if (!servida && !isEverServed) return words.number(points);
    return words.compose('pointsMade', { box, points, made: html`<span>${words.made(box, servida)}</span>` });
  };
  const choice = (score: Score) =>
    html`<button
      class="button choice ${score.points === card[box] ? 'primary' : ''}"
      part=${buttonParts(score.points ? 'points' : 'scratch')}
      aria-current=${score.points === card[box]}
      @click=${enter({ seat, box, points: score.points })}
    >
      ${label(score)}
    </button>`;

  // Under Obligada the Generala's own box is out of reach, so the box that is due offers the instant win.
  const offersInstantWin =
    box === instantWinBox(card, state.rules) || (state.rules.obligada && card[box] === undefined);
  const refusal = carriesDoble(box, card)
    ? 'carriesDoble'
    : box === 'doble' && !card.generala && 'needsGeneralaFirst';

  return {
    isSmall: true,
    title: words.say('entryTitle', { name: words.name(state.seats, seat), box }),
    body: html`<div class="buttons">${choices.filter(({ points }) => points).map(choice)}</div>
      <div class="buttons">
        ${offersInstantWin ? offer(instantWinKey(card), { seat, instantWin: true }, 'instantWin') : nothing}
        ${choices.filter(({ points }) => !points).map(choice)} ${offer('clear', { seat, box, points: null })}
      </div>
      ${refusal ? html`<p>${words.say(refusal)}</p>` : nothing}`,
  };
}
