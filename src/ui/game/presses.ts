import type { GameCommand } from '../../core/match/game-match.js';
import type { Action } from '../views/buttons.js';
import { pageSlotOf } from '../widget/keys.js';
import type { PartRegistry } from '../widget/part-registry.js';
import { targetsOf } from '../widget/press-guard.js';
import { diceOf } from './dice.js';

interface PressDeps {
  readonly parts: PartRegistry;
  possibleActions(): Action[];
  possible(name: string): Action | undefined;
  press(command: GameCommand): void;
  pressAction(action: Action | undefined): boolean;
}

const pressing = (control: HTMLElement | undefined) => control && (() => control.click());

/** What starts the next game, if anything can now. */
function restartOf(game: PressDeps): (() => void) | undefined {
  const action = game.possibleActions().find(({ restarts }) => restarts);
  return pressing(game.parts.query('.restarts:enabled')) ?? (action && (() => game.pressAction(action)));
}

/** The row of digits counts whatever it types, as `&é"'(` in France, and a letter of another script by its place. */
function shortcutOf({ key, code }: KeyboardEvent): string {
  if (code.startsWith('Digit')) return code.slice(-1);
  return code.startsWith('Key') && /^[^\P{L}\p{sc=Latin}]/u.test(key) ? code.slice(-1) : key;
}

/** What a key does. It presses the real button if the layout has one, and is guarded like it if not. */
function effectOf(event: KeyboardEvent, game: PressDeps): (() => void) | undefined {
  const key = shortcutOf(event);
  const { parts } = game;
  if (/^[1-5]$/.test(key)) {
    const die = Number(key) - 1;
    const shown = [...diceOf(parts)].find(([, index]) => index === die)?.[0];
    return pressing(shown) ?? (() => game.press({ type: 'hold', die }));
  }
  if (/^r$/i.test(key))
    return (
      restartOf(game) ?? pressing(parts.query('.throws')) ?? (() => game.pressAction(game.possible('roll')))
    );
  const isOnResult = event.composedPath()[0] === parts.query('.result');
  return /^n$/i.test(key) || (key === 'Enter' && isOnResult) ? restartOf(game) : undefined;
}

/** 1 to 5 hold, R rolls, and up or down enters the card. At the result R, N and Enter start the next game. */
export function pressShortcut(event: KeyboardEvent, game: PressDeps): boolean {
  if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
    const card = game.parts.all<HTMLElement>('generala-scorecard').at(0);
    card?.focus();
    return Boolean(card?.shadowRoot!.activeElement?.matches('button'));
  }
  const effect = effectOf(event, game);
  if (!event.repeat) effect?.();
  return effect !== undefined;
}

const CONTROLS = 'button:not([aria-disabled=true]), a, input, select, textarea, label, summary, .menu-area';

/** A press on anything but a control skips the computer's turn. It is heard before the press can start that turn. */
export const skipOnPress = (game: PressDeps): EventListenerObject & AddEventListenerOptions => ({
  capture: true,
  handleEvent(event) {
    const path = targetsOf(event);
    const isOnControl = path
      .slice(0, path.indexOf(event.currentTarget as Element))
      .some((target) => target.matches(CONTROLS));
    if (event.defaultPrevented || isOnControl) return;
    if ((pageSlotOf(event) ?? 'layout') === 'layout') game.possible('skip')?.run();
  },
});
