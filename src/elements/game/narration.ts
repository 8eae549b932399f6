import { lastPersonsBox, type GameRecord } from '../../game/record.js';
import { oddStraightText, writtenText } from '../../i18n/sentences.js';
import type { Words } from '../../i18n/words.js';
import type { Speed } from '../../match/library/choices.js';
import { replay } from '../../rules/turns.js';
import { resultSentences } from '../table/result.view.js';
import { isNewBest } from './moments.js';
import type { GameScene } from './scene.js';

export const speedText = (words: Words, speed: Speed): string =>
  words.say(({ slow: 'speedSlow', normal: 'speedNormal', fast: 'speedFast' } as const)[speed]);

export const asideText = ({ words, aside }: GameScene): string | undefined =>
  aside && (aside === 'assisted' ? words.say('nowAssisted') : speedText(words, aside));

/** What an undo of `record` takes back, or took. */
export function undoText(words: Words, record: GameRecord, tense: 'undoes' | 'undone'): string {
  const index = lastPersonsBox(record);
  const count = record.turns.length - index - 1;
  return words.say(count ? `${tense}More` : tense, { box: record.turns[index].box!, count });
}

/** What matters more than the usual prompt, in the middle of a person's turn. */
function remarks(scene: GameScene): string[] | undefined {
  const { words, state, hint, confirming, undone } = scene;
  if (confirming) return [words.say('confirmScratch', { box: confirming })];
  if (hint) return hint.sentences;
  if (undone) return [undoText(words, undone, 'undone')];
  if (state.roll < 3 && !state.held.includes(false)) return [words.say('allHeld')];
  return undefined;
}

function bestTotalNote({ words, state, bestBefore }: GameScene): string {
  if (state.room?.you === null) return '';
  if (state.assisted) return words.say('assisted');
  if (isNewBest(state, bestBefore)) return words.say('newBest');
  return bestBefore ? words.say('best', { total: bestBefore }) : '';
}

/** What was written from turn `first` on. */
const writtenSince = ({ words, record }: GameScene, first: number): string[] =>
  replay(record)
    .turns.slice(first)
    .flatMap(({ seat, written }) => (written ? writtenText(words, record.seats, seat, written) : []));

/** Whose turn it is, and what to do next. */
export function statusOf(scene: GameScene): string[] {
  const { words, state } = scene;
  const { phase, seats, seat } = state;
  const name = words.name(seats, seat);
  const turn = words.about('turn', seats, seat);
  if (scene.occasion?.afterwards.length) return scene.occasion.afterwards;
  const room = scene.room?.inside;
  if (room && state.result) return [...(room.status ?? [bestTotalNote(scene)]), ...room.verdict];
  if (room?.status) return [...(state.roll ? [] : writtenSince(scene, -1)), ...room.status];
  if (state.result) return [words.say('gameOver'), bestTotalNote(scene)];
  if (phase === 'waiting') return [words.say('opens', { name })];
  if (phase === 'opponent') return [words.say(scene.stall ?? 'playing', { name })];
  if (phase === 'roll1') return [...writtenSince(scene, -1), turn, words.say('rollNow')];
  const straight =
    state.cards[seat].escalera === undefined && !scene.areOffersVeiled
      ? oddStraightText(words, state.dice, state.rules)
      : '';
  return remarks(scene) ?? [turn, words.say(phase === 'score' ? 'writeNow' : 'keepOrWrite'), straight];
}

/** For a screen reader: each roll of a person, the turns of computers in brief, and the result. */
export function announcementsOf(scene: GameScene): string[] {
  const { words, record, state } = scene;
  const { phase, seats, seat, roll } = state;
  if (phase === 'waiting' || scene.stall) return statusOf(scene);
  if (['roll2', 'roll3', 'score'].includes(phase)) {
    const left = roll < 3 ? words.say('rollsLeft', { count: 3 - roll }) : words.say('writeNow');
    return [
      `${words.say('rolled', { dice: words.dice(state.dice, ', ') })} ${left}`,
      ...(remarks(scene) ?? []),
    ];
  }
  const room = scene.room?.inside;
  const ending = state.result ? [...resultSentences(words, state), bestTotalNote(scene)] : [];
  const others = [...ending, ...(room?.verdict ?? []), ...(room?.status ?? [])];
  const next = phase === 'roll1' ? [words.about('turn', seats, seat)] : others;
  return [...writtenSince(scene, Math.max(0, lastPersonsBox(record))), ...next];
}
