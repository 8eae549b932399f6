import { html, nothing, type TemplateResult } from 'lit';
import { boxesOf } from '../../core/rules/card.js';
import type { GameProps } from '../props.js';
import { actionButtons } from '../views/buttons.js';
import { barView } from '../widget/bar.view.js';
import { cardView, frameView, type Board, type FrameOwner } from '../widget/frame.view.js';
import { inkLinks } from '../widget/slotted-links.js';
import { cup } from './cup.js';
import { emptyLogView, rollButton, scrollingLogView, statusView, trayView } from './turn.view.js';

export type InPlay = typeof import('./in-play.js');

/** The cup is another way to press Roll, and passes the same guards. */
const pressRoll = ({ currentTarget }: Event): void =>
  (currentTarget as Element).parentElement?.querySelector<HTMLElement>('.throws')?.click();

function controlsView(props: GameProps): TemplateResult {
  const { words, state, actions, stall } = props;
  const skip = actions.find(({ name, isEnabled }) => name === 'skip' && isEnabled && !stall);
  const main = skip ?? actions.find(({ name }) => name === 'roll')!;
  return html`<div class="actions" ?inert=${state.result !== null}>
    ${rollButton(props, main)} ${actionButtons(words, actions, 'turn', 'tool captioned')}
  </div>`;
}

/** The default table. The order is the one a turn is played in, and so is Tab's. `inPlay` is there once it has loaded. */
export function tableView(
  props: GameProps,
  owner: FrameOwner,
  board: Omit<Board, 'content'>,
  inPlay: InPlay | undefined,
): TemplateResult {
  const { words, state, record, cheer } = props;
  const log = record.turns.length ? inPlay?.logView(words, record) : emptyLogView(words);
  const bar = { round: state.round, rounds: boxesOf(state.rules).length, banners: props.banners };
  const hasCheer = cheer && cheer.kind !== 'grand';
  return frameView(props, owner, {
    ...board,
    classes: `phase-${state.phase} ${props.isStill ? 'still' : ''} ${hasCheer ? 'has-cheer' : ''} ${props.thrown ? 'rolling' : ''}`,
    content: html`${barView(props, owner, bar)} ${statusView(props)}
      <div class="cup-area" part="cup" role="presentation" @click=${pressRoll}>${cup}</div>
      ${trayView(props)} ${controlsView(props)}
      ${inPlay?.gameResultView(props, html`<slot name="result" @slotchange=${inkLinks}></slot>`)}
      ${cardView()} ${scrollingLogView(words, owner.dialog.top?.name === 'log' ? nothing : log)}
      ${inPlay?.cheerView(props)} ${inPlay?.toastView(props)}`,
  });
}
