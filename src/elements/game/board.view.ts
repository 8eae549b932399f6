import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { holdsFor, mostAlike, NONE_HELD } from '../../rules/dice.js';
import { replay } from '../../rules/turns.js';
import { gamePanel } from '../panels/game-panels.js';
import type { Marks } from '../scorecard/marks.js';
import { iconButton, onRequest, textButton } from '../shared/buttons.js';
import { slot } from '../shared/slot.js';
import { cardView } from '../table/card.view.js';
import { frameView } from '../table/frame.view.js';
import { isSlotted } from '../table/keys.js';
import { buttonOf } from '../table/press-guard.js';
import { resultView } from '../table/result.view.js';
import { barView } from './bar.view.js';
import { cup } from './cup.js';
import { logView } from './log.view.js';
import { momentView } from './moment.view.js';
import { isNewBest, isPersonsWin } from './moments.js';
import { announcementsOf, asideText, statusOf, undoText } from './narration.js';
import type { GameActions, GameScene } from './scene.js';
import { pressShortcut } from './shortcuts.js';

function status(scene: GameScene): TemplateResult {
  const text = statusOf(scene).join(' ').trim();
  // Every second piece is a run of dice, such as 6-6-6, which must not break at a hyphen.
  const pieces = text
    .split(/(\d(?:-\d)+)/)
    .map((piece, index) => (index % 2 ? html`<b>${piece}</b>` : piece));
  // A new message gets a new element, or the browser takes a change in its length for a layout shift.
  return html`<p class="status" part="status">${keyed(text, html`<span>${pieces}</span>`)}</p>`;
}

function tray({ words, state: { dice, held }, hint, can, colorScheme }: GameScene, actions: GameActions) {
  const hinted = hint?.move?.type === 'roll' ? holdsFor(hint.move.keep, dice, held) : NONE_HELD;
  return html`<div class="tray" part="tray" role="group" aria-label=${words.say('dice')}>
    ${held.map(
      (isHeld, die) =>
        html`<generala-die
          part=${isHeld ? 'die held' : 'die'}
          class="on-table ${hinted[die] ? 'hinted' : ''}"
          value=${dice[die] ?? nothing}
          .colorScheme=${colorScheme}
          ?held=${isHeld}
          ?disabled=${!can.hold}
          @generala-toggle=${onRequest((wanted: { held: boolean }) => actions.press({ type: 'hold', die, ...wanted }))}
        ></generala-die>`,
    )}
  </div>`;
}

/** The main button rolls, unless there is something else to get on with. */
function mainAction({ words, state, can, stall, room }: GameScene, actions: GameActions) {
  if (room?.inside?.action) return { ...room.inside.action, isOffered: true, isPrimary: true };
  const skips = can.skip && !stall;
  const opens = state.phase === 'waiting' && can.roll;
  return {
    label: words.say(skips ? 'skip' : stall === 'missing' ? 'retry' : opens ? 'start' : 'roll'),
    press: () => actions.press({ type: skips ? 'skip' : 'roll' }),
    isOffered: skips || can.roll,
    isPrimary: can.roll,
  };
}

function controls(scene: GameScene, actions: GameActions) {
  const { words, record, state, can, offers, showsOdds } = scene;
  const { label, press, isOffered, isPrimary } = mainAction(scene, actions);
  // A room can borrow the button, and then the cup and the key R do not press it.
  const isLent = scene.room?.inside?.action !== undefined;
  // The button is never `disabled`, which would drop the keyboard's focus after every third roll.
  return html`<div class="actions" ?inert=${state.result !== null}>
    <button
      class="roll paced button ${isPrimary ? 'primary' : ''} ${isLent ? '' : 'throws'}"
      part="roll"
      aria-disabled=${!isOffered}
      @click=${press}
    >
      ${label}
      <span
        class="rolls"
        ?hidden=${isLent}
        role="img"
        aria-label=${words.say('rollsLeft', { count: 3 - state.roll })}
      >
        ${[3, 2, 1].map((roll) => html`<i class=${roll > state.roll ? 'left' : ''}></i>`)}
      </span>
    </button>
    ${offers.undo ? iconButton(words, 'undo', () => actions.press({ type: 'undo' }), { disabled: !can.undo, tip: can.undo ? undoText(words, record, 'undoes') : undefined }) : nothing}
    ${offers.hints ? iconButton(words, 'odds', actions.switchOdds, { pressed: showsOdds }) : nothing}
    ${offers.hints ? iconButton(words, 'hint', actions.askForHint, { disabled: !can.hint }) : nothing}
  </div>`;
}

function afterwards({ words, record, occasion, room }: GameScene, actions: GameActions): TemplateResult {
  const review = () => actions.show({ name: 'review', appliesTo: (now) => now === record });
  const again = textButton(words, 'playAgain', actions.newGame, { classes: 'primary restarts' });
  return html`<div class="buttons">
      ${room?.inside?.buttons ?? (occasion?.replacesPlayAgain ? nothing : again)} ${occasion?.buttons}
      ${textButton(words, 'review', review)}
    </div>
    ${slot('result')}`;
}

export function marksOf(
  { state, record, hint, odds, confirming, areOffersVeiled }: GameScene,
  actions: GameActions,
): Marks {
  const last = replay(record).turns.findLast(({ box }) => box);
  return {
    winners: state.result?.winners,
    latest: last && { seat: last.seat, box: last.box! },
    hinted: hint?.move?.type === 'score' ? hint.move.box : undefined,
    folds: true,
    showSheet: () => actions.show({ name: 'sheet' }),
    odds: areOffersVeiled ? undefined : odds,
    confirming,
  };
}

function classesOf({ state, pace, moment, bestBefore, areOffersVeiled, occasion }: GameScene): string {
  const isFiveAlike = mostAlike(state.dice) === 5 && state.phase !== 'finished' && !areOffersVeiled;
  const classes = {
    still: pace === 'instant',
    'five-alike': isFiveAlike,
    'has-moment': moment?.isGrand === false && !state.result,
    'new-best': isNewBest(state, bestBefore) && !occasion?.afterwards.length,
  };
  return [
    `phase-${state.phase}`,
    ...Object.entries(classes).flatMap(([name, isOn]) => (isOn ? name : [])),
  ].join(' ');
}

/** The cup is another way to press Roll, and passes the same guards. */
const pressRoll = ({ currentTarget }: Event): void =>
  (currentTarget as Element).parentElement?.querySelector<HTMLElement>('.throws')?.click();

/** The whole game. The order is the one a turn is played in, and so is Tab's. */
export function boardView(scene: GameScene, actions: GameActions): TemplateResult {
  const { words, state, record, panel, colorScheme } = scene;
  const isPersonsTurn =
    !state.result && !['waiting', 'opponent'].includes(state.phase) && !scene.room?.inside?.status;
  const card = { colorScheme, state: scene.areOffersVeiled ? { ...state, dice: [] } : state };
  const aside = asideText(scene);
  return frameView(scene, actions, {
    classes: classesOf(scene),
    banner: [scene.occasion?.banner, scene.room?.bar],
    content: html`${barView(scene, actions)} ${status(scene)}
      <div class="stage" part="cup" role="presentation" @click=${pressRoll}>${cup}</div>
      ${tray(scene, actions)} ${controls(scene, actions)}
      ${resultView(words, state, () => afterwards(scene, actions), isPersonsWin(state))}
      ${cardView(card, !isPersonsTurn, ({ box }) => actions.pickBox(box))}
      <div class="side" role="group" aria-label=${words.say('log')} tabindex="0">
        ${panel?.name === 'log' ? nothing : logView(words, record)}
      </div>
      ${momentView(scene)}
      ${aside ? html`<p class="aside" part="aside" aria-hidden="true">${aside}</p>` : nothing}`,
    panel: gamePanel(scene, actions),
    announcements: [
      ...announcementsOf(scene),
      aside ?? scene.occasion?.announcement ?? '',
      ...(scene.room?.inside ? [scene.room.inside.announcement] : []),
    ],
    onKey: pressShortcut,
    onPress: (event) => {
      // The press that writes a box arrives here too, out of the card's root and in the computer's turn.
      if (scene.can.skip && !buttonOf(event) && !isSlotted(event)) actions.press({ type: 'skip' });
    },
  });
}
