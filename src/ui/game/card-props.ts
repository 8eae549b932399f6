import { isChoosing } from '../../core/game/state.js';
import { replay } from '../../core/rules/turns.js';
import type { Additions, TurnProps } from '../props.js';
import type { CardProps } from '../scorecard/props.js';

/** What a game's card shows. */
export function gameCardProps(props: TurnProps & Additions, pick: CardProps['pick']): CardProps {
  const { words, state, record, actions, status, suggestion, boxNotes, confirming, thrown } = props;
  const last = replay(record).turns.findLast(({ box }) => box);
  return {
    ...state,
    words,
    pick,
    dice: thrown ? [] : state.dice,
    disabled: !isChoosing(state) || status !== undefined,
    options: {
      winners: state.result?.winners,
      latest: last && { seat: last.seat, box: last.box! },
      hinted: suggestion?.type === 'score' ? suggestion.box : undefined,
      folds: true,
      showSheet: actions.find(({ place }) => place === 'card')?.run,
      notes: boxNotes,
      awaitsDice: thrown && isChoosing(state),
      confirming: confirming === 'roll' ? undefined : confirming,
    },
  };
}
