import { html, nothing, type TemplateResult } from 'lit';
import { writtenBy } from '../../core/pad/referee.js';
import { boxesOf, openBoxes } from '../../core/rules/card.js';
import { dialogView } from '../../ui/dialog/dialog.view.js';
import { resultSentences, writtenText } from '../../ui/texts/sentences.js';
import { actionButtons } from '../../ui/views/buttons.js';
import { rankingView } from '../../ui/views/ranking.view.js';
import { barView } from '../../ui/widget/bar.view.js';
import { cardView, frameView, type FrameOwner } from '../../ui/widget/frame.view.js';
import { resultView } from '../../ui/widget/result.view.js';
import { statusOf, tallyText } from './narration.js';
import type { PadProps } from './props.js';

function roundOf({ state: { rules, cards, seat } }: PadProps) {
  const rounds = boxesOf(rules).length;
  return { round: Math.min(rounds, rounds + 1 - openBoxes(cards[seat], rules).length), rounds };
}

function afterwards(props: PadProps): TemplateResult {
  const { words, state, actions } = props;
  const tally = tallyText(props);
  return html`${state.seats.length === 1 ? nothing : rankingView(words, state)}
    ${tally ? html`<p part="tally">${tally}</p>` : nothing}
    <div class="buttons">${actionButtons(words, actions, 'result', 'button')}</div>`;
}

/** The whole pad. */
export function padView(props: PadProps, owner: FrameOwner): TemplateResult {
  const { words, record, state } = props;
  const latest = writtenBy(record);
  const status = statusOf(props);
  return frameView(props, owner, {
    dialogView,
    classes: props.isSideways ? 'sideways' : '',
    content: html`${barView(props, owner, roundOf(props))} ${cardView()}
      ${resultView(words, state, () => afterwards(props))}
      <p class="status" part="status">${status.map((sentence) => html`<span>${sentence}</span> `)}</p>`,
    announcements: [
      latest && !props.undone ? writtenText(words, state.seats, latest.seat, latest) : '',
      ...(state.result ? resultSentences(words, state) : status),
    ],
  });
}
