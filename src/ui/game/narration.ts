import { lastPersonsBox, type GameRecord } from '../../core/game/record.js';
import { isChoosing } from '../../core/game/state.js';
import { isHere } from '../../core/game/table.js';
import { playableBoxes } from '../../core/rules/card.js';
import { replay } from '../../core/rules/turns.js';
import type { Call, GameProps, TurnProps } from '../props.js';
import { boxAsMade, oddStraightText, resultSentences, writtenText } from '../texts/sentences.js';
import type { Words } from '../texts/words.js';
import { callOf, isNewBest, isPersonsWin } from './cheers.js';

/** What an undo of `record` takes back, or took. */
export function undoText(words: Words, record: GameRecord, tense: 'undoes' | 'undone'): string {
  const index = lastPersonsBox(record);
  const count = record.turns.length - index - 1;
  return words.say(count ? `${tense}More` : tense, { box: record.turns[index].box!, count });
}

export const callText = (words: Words, { box, servida }: Call): string =>
  box ? words.say('moment', boxAsMade(words, box, servida)) : words.say('fiveAlike');

/** A prompt to pick a box, which names the box where the rules leave no choice. */
function pickText({ words, state }: GameProps, key: 'keepOrWrite' | 'writeNow' | 'allHeld'): string {
  const { cards, seat, rules } = state;
  const [box] = playableBoxes(cards[seat], rules);
  return rules.obligada ? words.sayCase(`${key}Box`, key, { box }) : words.say(key);
}

/** What matters more than the usual prompt, in the middle of a person's turn. */
function remarks(props: GameProps): string[] | undefined {
  const { words, state, remark, confirming, undone } = props;
  if (confirming === 'roll') return [words.say('confirmRoll')];
  if (confirming) return [words.say('confirmScratch', { box: confirming })];
  if (remark) return remark;
  if (undone) return [undoText(words, undone, 'undone')];
  if (state.roll < 3 && !state.held.includes(false)) return [pickText(props, 'allHeld')];
  return undefined;
}

export function bestTotalNote({ words, record, state, bestBefore }: TurnProps): string {
  const isWatching = record.seats.some(({ remote }) => remote) && !state.seats.some(isHere);
  if (isWatching) return '';
  if (state.assisted) return words.say('assisted');
  // A first total is the best whatever it is, which is no news to someone who has just lost.
  if (isNewBest(state, bestBefore) && (bestBefore || isPersonsWin(state))) return words.say('newBest');
  return bestBefore ? words.say('best', { total: bestBefore }) : '';
}

/** What was written from turn `first` on. */
export const writtenSince = ({ words, record }: TurnProps, first: number): string[] =>
  replay(record)
    .turns.slice(first)
    .flatMap(({ seat, written }) => (written ? writtenText(words, record.seats, seat, written) : []));

/** The combination that lies on the table, unless something else needs the status line. */
export function statusHeadline(props: GameProps): string {
  const isOnTable = !props.thrown && !props.pastDice;
  const call = isOnTable && !(isChoosing(props.state) && remarks(props)) && callOf(props.state);
  return call ? callText(props.words, call) : '';
}

/** What to do with the dice that lie there. */
function prompts(props: GameProps): string[] {
  const { words, state } = props;
  const { phase, seats, seat, cards, dice, rules } = state;
  const call = callOf(state);
  const prompt = pickText(props, phase === 'score' ? 'writeNow' : 'keepOrWrite');
  if (call?.isFiveAlike && call.box)
    return [words.sayCase('writeFive', 'writeNow', { box: call.box, points: call.points })];
  const straight = cards[seat].escalera === undefined ? oddStraightText(words, dice, rules) : '';
  // The headline takes a line.
  if (call) return [straight || prompt];
  return [words.about('turn', seats, seat), prompt, straight];
}

/** Whose turn it is, and what to do next. */
export function statusOf(props: GameProps): string[] {
  const { words, state } = props;
  const { phase, seats, seat } = state;
  const name = words.name(seats, seat);
  const turn = words.about('turn', seats, seat);
  if (props.status) return props.status;
  if (state.result) return [words.say('gameOver'), bestTotalNote(props)];
  if (phase === 'waiting') return [words.say('opens', { name })];
  if (props.isThinking) return [words.sayCase('isThinking', 'playing', { name })];
  if (phase === 'opponent') return [words.say(props.stall ?? 'playing', { name })];
  if (props.thrown) return [turn];
  if (phase === 'roll1') return [...writtenSince(props, -1), turn, words.say('rollNow')];
  return remarks(props) ?? prompts(props);
}

/** For a screen reader: each roll of a person, the turns of computers in brief, and the result. */
function turnAnnouncements(props: GameProps): string[] {
  const { words, record, state } = props;
  const { phase, seats, seat, roll } = state;
  if (phase === 'waiting' || props.stall) return statusOf(props);
  if (props.thrown && phase !== 'opponent') return [];
  if (isChoosing(state)) {
    const left = roll < 3 ? words.say('rollsLeft', { count: 3 - roll }) : pickText(props, 'writeNow');
    return [
      `${words.say('rolled', { dice: words.dice(state.dice, ', ') })} ${left}`,
      ...(remarks(props) ?? [statusHeadline(props)]),
    ];
  }
  const ending = state.result ? [...resultSentences(words, state), bestTotalNote(props)] : [];
  const next = phase === 'roll1' ? [words.about('turn', seats, seat)] : ending;
  return [...writtenSince(props, Math.max(0, lastPersonsBox(record))), ...next];
}

export const announcementsOf = (props: GameProps): string[] => [
  ...turnAnnouncements(props),
  props.toast ? props.words.say(props.toast.text) : '',
  ...(props.announcements ?? []),
];
