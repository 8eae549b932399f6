import { holdsFor, mostAlike } from '../../core/rules/dice.js';
import type { DieElement, DieProps } from '../die/die.element.js';
import type { GameProps } from '../props.js';
import type { PartRegistry } from '../widget/part-registry.js';

/** Each die that shows one of the game's five, with which one. Those that do not say take them in order. */
export function diceOf(parts: PartRegistry): Map<DieElement, number> {
  const dice = parts.all<DieElement>('generala-die');
  const unnumbered = dice.filter(({ index, value }) => index === undefined && !value).slice(0, 5);
  return new Map(
    dice.map((die) => [die, die.index ?? unnumbered.indexOf(die)] as const).filter(([, index]) => index >= 0),
  );
}

export function diePropsOf(props: GameProps, index: number): DieProps {
  const { state, canHold, press, suggestion, thrown, pastDice } = props;
  const held = !pastDice && state.held[index];
  return {
    value: (pastDice ?? thrown ?? state.dice)[index],
    held,
    disabled: !canHold,
    isHinted: suggestion?.type === 'roll' && holdsFor(suggestion.keep, state.dice, state.held)[index],
    isFiveAlike: mostAlike(pastDice ?? state.dice) === 5 && state.phase !== 'finished' && !thrown,
    isRolling: thrown && !held,
    toggle: () => press({ type: 'hold', die: index, held: !held }),
  };
}
