import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isStalled } from '../../game/machine.js';
import { boxesOf } from '../../rules/card.js';
import { holdsFor, NONE_HELD } from '../../rules/dice.js';
import { replay } from '../../rules/turns.js';
import { helpPanel } from '../panels/help.js';
import { reviewPanel } from '../panels/review.js';
import { askForNewGame } from '../panels/setup.js';
import { statsPanel } from '../panels/stats.js';
import { cardView } from '../scorecard/card-view.js';
import type { Marks } from '../scorecard/scorecard.js';
import { onRequest, textButton } from '../shared/buttons.js';
import { iconButton } from '../shared/icons.js';
import { resultView } from '../shared/result.js';
import { cup } from './cup.js';
import type { GeneralaGame } from './game.js';
import { statusOf, type Scene } from './narration.js';

function bar(host: GeneralaGame, { words, state }: Scene): TemplateResult {
  const { frame, isSoundOn } = host;
  return html`<div class="bar">
    <p class="round" part="round">
      ${words.say('round', { round: state.round, rounds: boxesOf(state.rules).length })}
    </p>
    ${iconButton(words, 'log', () => frame.show(host.logPanel))}
    ${iconButton(words, 'stats', () => frame.show(statsPanel(host)))}
    ${iconButton(words, 'help', () => frame.show(helpPanel(host, true)))}
    ${iconButton(words, 'sound', () => host.switchSound(), { pressed: isSoundOn, shows: isSoundOn ? 'sound' : 'silent' })}
    ${iconButton(words, 'newGame', () => askForNewGame(host))}
  </div>`;
}

function status(scene: Scene): TemplateResult {
  const text = statusOf(scene).join(' ').trim();
  // Every second piece is a run of dice, such as 6-6-6, which must not break at a hyphen.
  const pieces = text
    .split(/(\d(?:-\d)+)/)
    .map((piece, index) => (index % 2 ? html`<b>${piece}</b>` : piece));
  // A new message gets a new element, or the browser takes a change in its length for a layout shift.
  return html`<p class="status" part="status">${keyed(text, html`<span>${pieces}</span>`)}</p>`;
}

function card(host: GeneralaGame, { state, record, hint, confirming }: Scene): TemplateResult {
  const isPersonsTurn = !state.result && !state.seats[state.seat].level;
  const last = replay(record).turns.findLast(({ box }) => box);
  const marks: Marks = {
    winners: state.result?.winners,
    latest: last && { seat: last.seat, box: last.box! },
    hinted: typeof hint === 'object' && hint.move.type === 'score' ? hint.move.box : undefined,
    odds: host.hints && isPersonsTurn ? host.coach.odds(record) : undefined,
    confirming,
  };
  return cardView(host, state, marks, !isPersonsTurn, ({ box }) => host.pickBox(box));
}

function tray(host: GeneralaGame, { words, state: { dice, held }, hint }: Scene): TemplateResult {
  const canHold = host.game.can({ type: 'hold', held });
  const hinted =
    typeof hint === 'object' && hint.move.type === 'roll' ? holdsFor(hint.move.keep, dice, held) : NONE_HELD;
  return html`<div class="tray" part="tray" role="group" aria-label=${words.say('dice')}>
    ${held.map(
      (isHeld, index) =>
        html`<generala-die
          part=${isHeld ? 'die held' : 'die'}
          class=${hinted[index] ? 'hinted' : ''}
          lang=${words.locale}
          value=${dice[index] ?? nothing}
          .colorScheme=${host.colorScheme}
          .strings=${host.strings}
          ?held=${isHeld}
          ?disabled=${!canHold}
          @generala-toggle=${onRequest((wanted: { held: boolean }) => host.hold(index, wanted.held))}
        ></generala-die>`,
    )}
  </div>`;
}

function actions(host: GeneralaGame, { words, state }: Scene): TemplateResult {
  const { game, coach } = host;
  const skips = state.phase === 'opponent' && !isStalled(game.snapshot);
  const isLive = state.phase === 'opponent' || game.can({ type: 'roll', dice: [] });
  const canAsk = state.roll > 0 && state.phase !== 'opponent';
  // The button is never `disabled`, which would drop the keyboard's focus after every third roll.
  return html`<div class="actions" ?inert=${state.result !== null}>
    <button
      class="roll button ${isLive && !skips ? 'primary' : ''}"
      part="roll"
      aria-disabled=${!isLive}
      @click=${() => (skips ? game.send({ type: 'skip' }) : host.roll())}
    >
      ${words.say(skips ? 'skip' : state.phase === 'waiting' ? 'start' : 'roll')}
      <span class="rolls" role="img" aria-label=${words.say('rollsLeft', { count: 3 - state.roll })}>
        ${[3, 2, 1].map((roll) => html`<i class=${roll > state.roll ? 'left' : ''}></i>`)}
      </span>
    </button>
    ${host.allowUndo ? iconButton(words, 'undo', () => host.undo(), { disabled: !game.can({ type: 'undo' }) }) : nothing}
    ${
      host.hints
        ? [
            iconButton(words, 'odds', () => host.switchOdds(), { pressed: coach.showsOdds }),
            iconButton(words, 'hint', () => host.askForHint(), { disabled: !canAsk }),
          ]
        : nothing
    }
  </div>`;
}

/** The whole game, drawn from one scene. The order is the one a turn is played in, and so is Tab's. */
export function boardView(host: GeneralaGame, scene: Scene): TemplateResult {
  const { words, state } = scene;
  const afterwards = html`${textButton(words.say('playAgain'), () => host.newGame(), 'primary')}
  ${textButton(words.say('review'), () => host.frame.show(reviewPanel(host)))}`;
  return html`${bar(host, scene)} ${status(scene)}
    <div class="stage" part="cup">${cup}</div>
    ${tray(host, scene)} ${actions(host, scene)} ${resultView(words, state, afterwards)} ${card(host, scene)}`;
}
