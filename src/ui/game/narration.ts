import { lastPersonsBox, type GameRecord } from '../../core/game/record.js';
import { replay } from '../../core/rules/turns.js';
import type { Speed } from '../../storage/preferences.js';
import { oddStraightText, writtenText } from '../texts/sentences.js';
import type { Words } from '../texts/words.js';
import { resultSentences } from '../widget/result.view.js';
import { isNewBest } from './cheers.js';
import type { GameProps } from './props.js';

export const speedText = (words: Words, speed: Speed): string =>
  words.say(({ slow: 'speedSlow', normal: 'speedNormal', fast: 'speedFast' } as const)[speed]);

export const asideText = ({ words, aside }: GameProps): string | undefined =>
  aside && (aside === 'assisted' ? words.say('nowAssisted') : speedText(words, aside));

/** What an undo of `record` takes back, or took. */
export function undoText(words: Words, record: GameRecord, tense: 'undoes' | 'undone'): string {
  const index = lastPersonsBox(record);
  const count = record.turns.length - index - 1;
  return words.say(count ? `${tense}More` : tense, { box: record.turns[index].box!, count });
}

/** What matters more than the usual prompt, in the middle of a person's turn. */
function remarks(props: GameProps): string[] | undefined {
  const { words, state, hint, confirming, undone } = props;
  if (confirming) return [words.say('confirmScratch', { box: confirming })];
  if (hint) return hint.sentences;
  if (undone) return [undoText(words, undone, 'undone')];
  if (state.roll < 3 && !state.held.includes(false)) return [words.say('allHeld')];
  return undefined;
}

function bestTotalNote({ words, state, bestBefore }: GameProps): string {
  if (state.room?.you === null) return '';
  if (state.assisted) return words.say('assisted');
  if (isNewBest(state, bestBefore)) return words.say('newBest');
  return bestBefore ? words.say('best', { total: bestBefore }) : '';
}

/** What was written from turn `first` on. */
const writtenSince = ({ words, record }: GameProps, first: number): string[] =>
  replay(record)
    .turns.slice(first)
    .flatMap(({ seat, written }) => (written ? writtenText(words, record.seats, seat, written) : []));

/** Whose turn it is, and what to do next. */
export function statusOf(props: GameProps): string[] {
  const { words, state } = props;
  const { phase, seats, seat } = state;
  const name = words.name(seats, seat);
  const turn = words.about('turn', seats, seat);
  if (props.dailyTable?.afterwards.length) return props.dailyTable.afterwards;
  const room = props.room?.inside;
  if (room && state.result) return [...(room.status ?? [bestTotalNote(props)]), ...room.verdict];
  if (room?.status) return [...(state.roll ? [] : writtenSince(props, -1)), ...room.status];
  if (state.result) return [words.say('gameOver'), bestTotalNote(props)];
  if (phase === 'waiting') return [words.say('opens', { name })];
  if (phase === 'opponent') return [words.say(props.stall ?? 'playing', { name })];
  if (phase === 'roll1') return [...writtenSince(props, -1), turn, words.say('rollNow')];
  const straight =
    state.cards[seat].escalera === undefined && !props.areOffersHidden
      ? oddStraightText(words, state.dice, state.rules)
      : '';
  return remarks(props) ?? [turn, words.say(phase === 'score' ? 'writeNow' : 'keepOrWrite'), straight];
}

/** For a screen reader: each roll of a person, the turns of computers in brief, and the result. */
export function announcementsOf(props: GameProps): string[] {
  const { words, record, state } = props;
  const { phase, seats, seat, roll } = state;
  if (phase === 'waiting' || props.stall) return statusOf(props);
  if (['roll2', 'roll3', 'score'].includes(phase)) {
    const left = roll < 3 ? words.say('rollsLeft', { count: 3 - roll }) : words.say('writeNow');
    return [
      `${words.say('rolled', { dice: words.dice(state.dice, ', ') })} ${left}`,
      ...(remarks(props) ?? []),
    ];
  }
  const room = props.room?.inside;
  const ending = state.result ? [...resultSentences(words, state), bestTotalNote(props)] : [];
  const others = [...ending, ...(room?.verdict ?? []), ...(room?.status ?? [])];
  const next = phase === 'roll1' ? [words.about('turn', seats, seat)] : others;
  return [...writtenSince(props, Math.max(0, lastPersonsBox(record))), ...next];
}
