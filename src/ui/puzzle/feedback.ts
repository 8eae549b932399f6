import { moveKey, type Move, type Position } from '../../core/rules/position.js';
import type { Rules } from '../../core/rules/rules.js';
import { findMove, isMistake, VISIBLE_POINTS, type JudgedMove } from '../../core/strategy/judge.js';
import { moveTextAt, toTenths } from '../texts/move-text.js';
import type { TextKey } from '../texts/strings.js';
import type { Words } from '../texts/words.js';
import type { Solution } from './solution.js';
import { whyText } from './wording.js';

export interface Puzzle {
  rules: Rules;
  position: Position;
  /** The mistake that was made here in a game. */
  played?: Move;
}

export interface Attempt {
  answer?: Move;
  /** The best move is told, unless the answer is right. */
  isRevealed?: boolean;
}

export interface Feedback {
  tone: 'right' | 'wrong' | 'plain';
  sentences: string[];
  /** The move to mark on the dice or the card. */
  marked?: Move;
}

/** What the coach says to an answer, or when asked for one. */
export function feedbackOn(
  words: Words,
  { rules, position, played }: Puzzle,
  { options, toWin }: Solution,
  { answer, isRevealed }: Attempt,
): Feedback {
  const named = (move: Move) => moveTextAt(words, rules, position, move);
  const costText = (key: TextKey, { move, cost }: JudgedMove) =>
    words.say(key, { move: named(move), points: words.points(toTenths(cost)) });
  const [best] = options;
  const given = answer && findMove(options, answer);
  const original = played && findMove(options, played);

  if (given && !isMistake(given)) {
    const key = given.cost < VISIBLE_POINTS ? 'puzzleRight' : 'puzzleForWin';
    const other = original ?? options.find(isMistake);
    const contrast = other ? [costText(original ? 'puzzleSame' : 'puzzleOther', other)] : [];
    const sentences = [words.say(key, { move: named(given.move) }), ...contrast];
    return { tone: 'right', sentences, marked: given.move };
  }
  if (given && !isRevealed) {
    const isSame = played && moveKey(given.move) === moveKey(played);
    return { tone: 'wrong', sentences: [costText(isSame ? 'puzzleSame' : 'puzzleWrong', given)] };
  }
  const worse = given ?? original;
  const prospects = worse && { played: worse.prospect, better: best.prospect };
  const why = prospects ? whyText(words, { played: worse.move, better: best.move, prospects }) : '';
  const sentences = [
    ...(given ? [costText('puzzleCost', given)] : []),
    words.say('puzzleAnswer', { move: named(best.move), why }),
    ...(toWin ? [words.say('puzzleToWin', { move: named(toWin) })] : []),
  ];
  return { tone: given ? 'wrong' : 'plain', sentences, marked: best.move };
}
