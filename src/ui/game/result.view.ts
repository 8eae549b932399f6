import { html, type TemplateResult } from 'lit';
import type { GameProps } from '../props.js';
import { actionButtons } from '../views/buttons.js';
import { resultView } from '../widget/result.view.js';
import { isPersonsWin } from './cheers.js';

export function gameResultView(props: GameProps, extra?: unknown): TemplateResult {
  const { words, state, actions, ending } = props;
  if (ending) return ending.view(props, extra);
  return resultView(
    words,
    state,
    () =>
      html`<div class="buttons">${actionButtons(words, actions, 'result', 'button')}</div>
        ${extra}`,
    isPersonsWin(state),
  );
}
