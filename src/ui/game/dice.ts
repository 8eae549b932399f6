import type { DieElement, DieProps } from '../die/die.element.js';
import type { GameProps } from '../props.js';
import type { Parts } from '../widget/parts.js';

/** Each die that shows one of the game's five, with which one. Those that do not say take them in order. */
export function diceOf(parts: Parts): Map<DieElement, number> {
  const dice = parts.all<DieElement>('generala-die');
  const unnumbered = dice.filter(({ index, value }) => index === undefined && !value).slice(0, 5);
  return new Map(
    dice.map((die) => [die, die.index ?? unnumbered.indexOf(die)] as const).filter(([, index]) => index >= 0),
  );
}

export function diePropsOf({ state, canHold, press }: GameProps, index: number): DieProps {
  const held = state.held[index];
  return {
    value: state.dice[index],
    held,
    disabled: !canHold,
    toggle: () => press({ type: 'hold', die: index, held: !held }),
  };
}
