import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { holdsFor, mostAlike, NONE_HELD } from '../../core/rules/dice.js';
import { replay } from '../../core/rules/turns.js';
import { gamePanel } from '../panels/game-panels.js';
import type { Marks } from '../scorecard/marks.js';
import { iconButton, onRequest, textButton } from '../views/buttons.js';
import { slot } from '../views/slot.js';
import { cardView } from '../widget/card.view.js';
import { frameView } from '../widget/frame.view.js';
import { isSlotted } from '../widget/keys.js';
import { buttonOf } from '../widget/press-guard.js';
import { resultView } from '../widget/result.view.js';
import { barView } from './bar.view.js';
import { cheerView } from './cheer.view.js';
import { isNewBest, isPersonsWin } from './cheers.js';
import { cup } from './cup.js';
import { logView } from './log.view.js';
import { announcementsOf, asideText, statusOf, undoText } from './narration.js';
import type { GameActions, GameProps } from './props.js';
import { pressShortcut } from './shortcuts.js';

function status(props: GameProps): TemplateResult {
  const text = statusOf(props).join(' ').trim();
  // Every second piece is a run of dice, such as 6-6-6, which must not break at a hyphen.
  const pieces = text
    .split(/(\d(?:-\d)+)/)
    .map((piece, index) => (index % 2 ? html`<b>${piece}</b>` : piece));
  // A new message gets a new element, or the browser takes a change in its length for a layout shift.
  return html`<p class="status" part="status">${keyed(text, html`<span>${pieces}</span>`)}</p>`;
}

function tray({ words, state: { dice, held }, hint, can, colorScheme }: GameProps, actions: GameActions) {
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
function mainAction({ words, state, can, stall, room }: GameProps, actions: GameActions) {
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

function controls(props: GameProps, actions: GameActions) {
  const { words, record, state, can, offers, showsOdds } = props;
  const { label, press, isOffered, isPrimary } = mainAction(props, actions);
  // A room can borrow the button, and then the cup and the key R do not press it.
  const isLent = props.room?.inside?.action !== undefined;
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

function afterwards({ words, record, dailyTable, room }: GameProps, actions: GameActions): TemplateResult {
  const review = () => actions.show({ name: 'review', appliesTo: (now) => now === record });
  const again = textButton(words, 'playAgain', actions.newGame, { classes: 'primary restarts' });
  return html`<div class="buttons">
      ${room?.inside?.buttons ?? (dailyTable?.replacesPlayAgain ? nothing : again)} ${dailyTable?.buttons}
      ${textButton(words, 'review', review)}
    </div>
    ${slot('result')}`;
}

export function marksOf(
  { state, record, hint, odds, confirming, areOffersHidden }: GameProps,
  actions: GameActions,
): Marks {
  const last = replay(record).turns.findLast(({ box }) => box);
  return {
    winners: state.result?.winners,
    latest: last && { seat: last.seat, box: last.box! },
    hinted: hint?.move?.type === 'score' ? hint.move.box : undefined,
    folds: true,
    showSheet: () => actions.show({ name: 'sheet' }),
    odds: areOffersHidden ? undefined : odds,
    confirming,
  };
}

function classesOf({ state, pace, moment, bestBefore, areOffersHidden, dailyTable }: GameProps): string {
  const isFiveAlike = mostAlike(state.dice) === 5 && state.phase !== 'finished' && !areOffersHidden;
  const classes = {
    still: pace === 'instant',
    'five-alike': isFiveAlike,
    'has-moment': moment?.isGrand === false && !state.result,
    'new-best': isNewBest(state, bestBefore) && !dailyTable?.afterwards.length,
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
export function boardView(props: GameProps, actions: GameActions): TemplateResult {
  const { words, state, record, panel, colorScheme } = props;
  const isPersonsTurn =
    !state.result && !['waiting', 'opponent'].includes(state.phase) && !props.room?.inside?.status;
  const card = { colorScheme, state: props.areOffersHidden ? { ...state, dice: [] } : state };
  const aside = asideText(props);
  return frameView(props, actions, {
    classes: classesOf(props),
    banner: [props.dailyTable?.banner, props.room?.bar],
    content: html`${barView(props, actions)} ${status(props)}
      <div class="stage" part="cup" role="presentation" @click=${pressRoll}>${cup}</div>
      ${tray(props, actions)} ${controls(props, actions)}
      ${resultView(words, state, () => afterwards(props, actions), isPersonsWin(state))}
      ${cardView(card, !isPersonsTurn, ({ box }) => actions.pickBox(box))}
      <div class="side" role="group" aria-label=${words.say('log')} tabindex="0">
        ${panel?.name === 'log' ? nothing : logView(words, record)}
      </div>
      ${cheerView(props)}
      ${aside ? html`<p class="aside" part="aside" aria-hidden="true">${aside}</p>` : nothing}`,
    panel: gamePanel(props, actions),
    announcements: [
      ...announcementsOf(props),
      aside ?? props.dailyTable?.announcement ?? '',
      ...(props.room?.inside ? [props.room.inside.announcement] : []),
    ],
    onKey: pressShortcut,
    onPress: (event) => {
      // The press that writes a box arrives here too, out of the card's root and in the computer's turn.
      if (props.can.skip && !buttonOf(event) && !isSlotted(event)) actions.press({ type: 'skip' });
    },
  });
}
