import { html, nothing, type TemplateResult } from 'lit';
import { boxesOf } from '../../core/rules/card.js';
import { iconButton } from '../views/buttons.js';
import { slot } from '../views/slot.js';
import { speedText } from './narration.js';
import type { GameActions, GameProps } from './props.js';

/** The round, and the tools that are not part of a turn. */
export function barView(props: GameProps, actions: GameActions): TemplateResult {
  const { words, state, isSoundOn, pace, isFullScreen, room } = props;
  const opener = (name: 'log' | 'stats' | 'seats' | 'help') =>
    iconButton(words, name, () => actions.show({ name }));
  const speed =
    pace !== 'instant' &&
    iconButton(words, 'speed', actions.switchSpeed, {
      shows: pace,
      label: speedText(words, pace),
      isRepeatable: true,
    });
  const fullScreen =
    isFullScreen !== undefined &&
    iconButton(words, 'fullScreen', actions.switchFullScreen, { pressed: isFullScreen });
  return html`<div class="bar">
    ${slot('brand')}
    <p class="round" part="round">
      ${words.say('round', { round: state.round, rounds: boxesOf(state.rules).length })}
    </p>
    <div class="tools">
      ${opener('log')} ${opener('stats')} ${room?.inside ? nothing : opener('seats')} ${opener('help')}
      ${speed || nothing}
      ${iconButton(words, 'sound', actions.switchSound, { pressed: isSoundOn, shows: isSoundOn ? 'sound' : 'silent' })}
      ${fullScreen || nothing} ${room?.inside ? nothing : iconButton(words, 'newGame', actions.askForNewGame)}
    </div>
  </div>`;
}
