import { lastPersonsBox } from '../../game/record.js';
import { moveText, oddStraightText, writtenText } from '../../i18n/sentences.js';
import type { Box } from '../../rules/card.js';
import type { Move } from '../../rules/position.js';
import { scoreOf } from '../../rules/scoring.js';
import { replay } from '../../rules/turns.js';
import type { Hint } from '../../strategy/hint.js';
import { resultSentences } from '../table/result.view.js';
import type { GameScene } from './scene.js';

/** Smaller costs would be shown as zero. */
const SMALLEST_COST = { points: 0.05, win: 0.0005 };

function hintSentences({ words, state }: GameScene, { move, aim, risk, runnerUp }: Hint): string[] {
  const scoreIn = (box: Box) => scoreOf(box, state.dice, state.roll, state.cards[state.seat], state.rules);
  const named = (each: Move) => moveText(words, each, scoreIn);
  const values = {
    move: named(move),
    ...(aim && { chance: words.percent(aim.chance), box: aim.box }),
  };
  const isScratch = move.type === 'score' && !scoreIn(move.box).points;
  const plainReason = aim ? 'hintAim' : isScratch ? 'hintScratch' : 'hintWrite';
  const advice = words.say(
    risk ? ({ gamble: 'hintGamble', bank: 'hintBank' } as const)[risk] : plainReason,
    values,
  );
  if (!runnerUp) return [advice];

  const { cost, unit } = runnerUp;
  const key = cost < SMALLEST_COST[unit] ? 'hintTie' : unit === 'win' ? 'hintNextWin' : 'hintNext';
  const price = unit === 'win' ? words.percent(cost) : words.points(Math.round(cost * 10) / 10);
  return [advice, words.say(key, { move: named(runnerUp.move), cost: price })];
}

/** What matters more than the usual prompt, in the middle of a person's turn. */
function remarks(scene: GameScene): string[] | undefined {
  const { words, state, hint, confirming } = scene;
  if (confirming) return [words.say('confirmScratch', { box: confirming })];
  if (state.roll < 3 && !state.held.includes(false)) return [words.say('allHeld')];
  if (hint) return hint === 'thinking' ? [words.say('thinking')] : hintSentences(scene, hint);
  return undefined;
}

function bestTotalNote({ words, state, stats }: GameScene): string {
  const best = stats?.best;
  if (state.assisted) return words.say('assisted');
  if (!best) return '';
  const isOwn = (total: number, seat: number) => total === best && !state.seats[seat].level;
  return !state.result?.instant && state.totals.some(isOwn)
    ? words.say('newBest')
    : words.say('best', { total: best });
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
  if (state.result) return [words.say('gameOver'), bestTotalNote(scene)];
  if (phase === 'waiting') return [words.say('opens', { name })];
  if (phase === 'opponent') return [words.say(scene.stall ?? 'playing', { name })];
  if (phase === 'roll1') return [...writtenSince(scene, -1), turn, words.say('rollNow')];
  const straight =
    state.cards[seat].escalera === undefined ? oddStraightText(words, state.dice, state.rules) : '';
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
  const next = phase === 'roll1' ? [words.about('turn', seats, seat)] : resultSentences(words, state);
  return [...writtenSince(scene, Math.max(0, lastPersonsBox(record))), ...next];
}
