import { html, type TemplateResult } from 'lit';
import type { GameProps } from '../props.js';
import { actionButtons } from '../views/buttons.js';
import { resultView } from '../widget/result.view.js';
import { isPersonsWin } from './cheers.js';

export const gameResultView = (
  { words, state, actions, ending }: GameProps,
  extra?: unknown,
): TemplateResult =>
  ending?.view(extra) ??
  resultView(
    words,
    state,
    () =>
      html`<div class="buttons">${actionButtons(words, actions, 'result', 'button')}</div>
        ${extra}`,
    isPersonsWin(state),
  );
