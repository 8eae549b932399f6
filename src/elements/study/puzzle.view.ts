import { html, nothing, type TemplateResult } from 'lit';
import type { GameRecord } from '../../game/record.js';
import type { Words } from '../../i18n/words.js';
import { openBoxes, playableBoxes, type Box } from '../../rules/card.js';
import { heldFaces, type Face } from '../../rules/dice.js';
import { moveKey, type Move } from '../../rules/position.js';
import { scoreOf } from '../../rules/scoring.js';
import { buttonParts, textButton } from '../shared/buttons.js';
import { diceStrip } from '../shared/pips.js';
import { backButton } from './controls.js';
import { NOTABLE_COST, turnOfLesson, type Puzzle, type PuzzleActions } from './review-scene.js';
import { lessonMoveText, whyText } from './review-words.js';

interface PuzzleScene {
  words: Words;
  record: GameRecord;
  puzzle: Puzzle;
}

function verdictOf({ words, record, puzzle }: PuzzleScene): { text: string; isRight?: boolean } {
  const { lesson, answer, isRevealed } = puzzle;
  const named = (move: Move) => lessonMoveText(words, record, lesson, move);
  if (isRevealed)
    return { text: words.say('puzzleAnswer', { move: named(lesson.better), why: whyText(words, lesson) }) };
  if (!answer) return { text: words.say(lesson.roll === 3 ? 'puzzleWrite' : 'puzzleKeepOrWrite') };
  const { cost } = lesson.options.find(({ move }) => moveKey(move) === moveKey(answer))!;
  if (cost < NOTABLE_COST) return { text: words.say('puzzleRight', { move: named(answer) }), isRight: true };
  const key = moveKey(answer) === moveKey(lesson.played) ? 'puzzleSame' : 'puzzleWrong';
  return { text: words.say(key, { move: named(answer), points: words.points(Math.round(cost * 10) / 10) }) };
}

function diceView({ words, record, puzzle }: PuzzleScene, actions: PuzzleActions): TemplateResult {
  const { lesson, held } = puzzle;
  if (lesson.roll === 3) return html`<p class="puzzle-dice">${diceStrip(words, lesson.dice)}</p>`;
  const die = (face: Face, index: number) =>
    html`<button
      class="holdable"
      part=${buttonParts('puzzleDie')}
      aria-label=${words.say('die', { face })}
      aria-pressed=${held[index]}
      @click=${() => actions.hold(index)}
    >
      ${diceStrip(words, [face], [held[index]])}
    </button>`;
  const move: Move = { type: 'roll', keep: heldFaces(lesson.dice, held) };
  const areAllHeld = !held.includes(false);
  return html`<div class="puzzle-dice" role="group" aria-label=${words.say('dice')}>
      ${lesson.dice.map(die)}
    </div>
    <button
      class="button primary puzzle-roll"
      part=${buttonParts('puzzleRoll')}
      ?disabled=${areAllHeld}
      @click=${() => actions.answer(move)}
    >
      ${areAllHeld ? words.say('puzzleAllHeld') : lessonMoveText(words, record, lesson, move)}
    </button>`;
}

/** A position to play again. Nothing is rolled or written, so it counts toward nothing. */
export function puzzleView(scene: PuzzleScene, actions: PuzzleActions): TemplateResult {
  const { words, record, puzzle } = scene;
  const { round, roll, dice, seat } = puzzle.lesson;
  const card = turnOfLesson(record, puzzle.lesson).cards[seat];
  const playable = playableBoxes(card, record.rules);
  const boxButton = (box: Box) => {
    const score = scoreOf(box, dice, roll, card, record.rules);
    return html`<button
      class="button"
      part=${buttonParts('puzzleBox')}
      ?disabled=${!playable.includes(box)}
      @click=${() => actions.answer({ type: 'score', box })}
    >
      ${words.say(box)} <b>${words.number(score.points)}</b>
    </button>`;
  };
  const turnsOnGenerala = card.generala !== undefined && openBoxes(card, record.rules).includes('doble');
  const aboutDoble = words.say(card.generala ? 'puzzleDobleOpen' : 'puzzleDobleShut');
  const { text, isRight } = verdictOf(scene);
  const isAnswered = scene.puzzle.isRevealed || scene.puzzle.answer;
  return html`<div class="study">
    ${backButton(words, 'backToReview', actions.back)}
    <p class="puzzle-task" tabindex="-1" data-place="task">
      <small>${words.say('decisionAt', { round, roll })}</small> <b>${words.say('puzzleTask')}</b>
    </p>
    ${diceView(scene, actions)}
    <div class="puzzle-boxes">${openBoxes(card, record.rules).map(boxButton)}</div>
    ${turnsOnGenerala ? html`<p><small>${aboutDoble}</small></p>` : nothing}
    <p class="verdict ${isRight ? 'right' : ''} ${isAnswered ? 'answered' : ''}" role="status">${text}</p>
    <div class="buttons">${textButton(words, 'showAnswer', actions.reveal)}</div>
    <p><small>${words.say('puzzleNote')}</small></p>
  </div>`;
}
