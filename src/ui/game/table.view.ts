import { html, type TemplateResult } from 'lit';
import { boxesOf } from '../../core/rules/card.js';
import type { GameProps } from '../props.js';
import { actionButtons } from '../views/buttons.js';
import { cardView, frameView, type Board, type FrameOwner } from '../widget/frame.view.js';
import { cheerView, toastView } from './cheer.view.js';
import { cup } from './cup.js';
import { scrollingLogView } from './log.view.js';
import { gameResultView, rollButton, statusView, trayView } from './turn.view.js';

/** The cup is another way to press Roll, and passes the same guards. */
const pressRoll = ({ currentTarget }: Event): void =>
  (currentTarget as Element).parentElement?.querySelector<HTMLElement>('.throws')?.click();

function controlsView(props: GameProps): TemplateResult {
  const { words, state, actions, stall } = props;
  const skip = actions.find(({ name, isEnabled }) => name === 'skip' && isEnabled && !stall);
  const main = skip ?? actions.find(({ name }) => name === 'roll')!;
  return html`<div class="actions" ?inert=${state.result !== null}>
    ${rollButton(props, main)} ${actionButtons(words, actions, 'turn')}
  </div>`;
}

/** The default table. The order is the one a turn is played in, and so is Tab's. */
export function tableView(
  props: GameProps,
  owner: FrameOwner,
  board: Omit<Board, 'content'>,
): TemplateResult {
  const { words, state, record, actions, cheer } = props;
  const hasCheer = cheer?.isGrand === false && !state.result;
  return frameView(props, owner, {
    ...board,
    classes: `phase-${state.phase} ${props.isStill ? 'still' : ''} ${hasCheer ? 'has-cheer' : ''}`,
    content: html`<div class="bar">
        <slot name="brand"></slot>
        <p class="round" part="round">
          ${words.say('round', { round: state.round, rounds: boxesOf(state.rules).length })}
        </p>
        <div class="tools">${actionButtons(words, actions, 'bar')}</div>
      </div>
      ${statusView(props)}
      <div class="stage" part="cup" role="presentation" @click=${pressRoll}>${cup}</div>
      ${trayView(props)} ${controlsView(props)} ${gameResultView(props, html`<slot name="result"></slot>`)}
      ${cardView()} ${scrollingLogView(words, owner.dialog.top?.name === 'log' ? undefined : record)}
      ${cheerView(props)} ${toastView(props)}`,
  });
}
