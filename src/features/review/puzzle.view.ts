import { html, nothing, type TemplateResult } from 'lit';
import type { GameRecord } from '../../core/game/record.js';
import { openBoxes, playableBoxes, type Box } from '../../core/rules/card.js';
import { heldFaces, type Face } from '../../core/rules/dice.js';
import { moveKey, type Move } from '../../core/rules/position.js';
import { scoreOf } from '../../core/rules/scoring.js';
import type { Words } from '../../ui/texts/words.js';
import { buttonParts, textButton } from '../../ui/views/buttons.js';
import { diceStrip } from '../../ui/views/pips.js';
import { backButton } from '../../ui/views/report-controls.js';
import { NOTABLE_COST, turnOfMistake, type Puzzle, type PuzzleActions } from './props.js';
import { mistakeMoveText, whyText } from './wording.js';

interface PuzzleProps {
  words: Words;
  record: GameRecord;
  puzzle: Puzzle;
}

function verdictOf({ words, record, puzzle }: PuzzleProps): { text: string; isRight?: boolean } {
  const { mistake, answer, isRevealed } = puzzle;
  const named = (move: Move) => mistakeMoveText(words, record, mistake, move);
  if (isRevealed)
    return { text: words.say('puzzleAnswer', { move: named(mistake.better), why: whyText(words, mistake) }) };
  if (!answer) return { text: words.say(mistake.roll === 3 ? 'puzzleWrite' : 'puzzleKeepOrWrite') };
  const { cost } = mistake.options.find(({ move }) => moveKey(move) === moveKey(answer))!;
  if (cost < NOTABLE_COST) return { text: words.say('puzzleRight', { move: named(answer) }), isRight: true };
  const key = moveKey(answer) === moveKey(mistake.played) ? 'puzzleSame' : 'puzzleWrong';
  return { text: words.say(key, { move: named(answer), points: words.points(Math.round(cost * 10) / 10) }) };
}

function diceView({ words, record, puzzle }: PuzzleProps, actions: PuzzleActions): TemplateResult {
  const { mistake, held } = puzzle;
  if (mistake.roll === 3) return html`<p class="puzzle-dice">${diceStrip(words, mistake.dice)}</p>`;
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
  const move: Move = { type: 'roll', keep: heldFaces(mistake.dice, held) };
  const areAllHeld = !held.includes(false);
  return html`<div class="puzzle-dice" role="group" aria-label=${words.say('dice')}>
      ${mistake.dice.map(die)}
    </div>
    <button
      class="button primary puzzle-roll"
      part=${buttonParts('puzzleRoll')}
      ?disabled=${areAllHeld}
      @click=${() => actions.answer(move)}
    >
      ${areAllHeld ? words.say('puzzleAllHeld') : mistakeMoveText(words, record, mistake, move)}
    </button>`;
}

/** A position to play again. Nothing is rolled or written, so it counts toward nothing. */
export function puzzleView(props: PuzzleProps, actions: PuzzleActions): TemplateResult {
  const { words, record, puzzle } = props;
  const { round, roll, dice, seat } = puzzle.mistake;
  const card = turnOfMistake(record, puzzle.mistake).cards[seat];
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
  const { text, isRight } = verdictOf(props);
  const isAnswered = props.puzzle.isRevealed || props.puzzle.answer;
  return html`<div class="report">
    ${backButton(words, 'backToReview', actions.back, false)}
    <p class="puzzle-task" tabindex="-1" data-focus>
      <small>${words.say('decisionAt', { round, roll })}</small> <b>${words.say('puzzleTask')}</b>
    </p>
    ${diceView(props, actions)}
    <div class="puzzle-boxes">${openBoxes(card, record.rules).map(boxButton)}</div>
    ${turnsOnGenerala ? html`<p><small>${aboutDoble}</small></p>` : nothing}
    <p class="verdict ${isRight ? 'right' : ''} ${isAnswered ? 'answered' : ''}" role="status">${text}</p>
    <div class="buttons">${textButton(words, 'showAnswer', actions.reveal)}</div>
    <p><small>${words.say('puzzleNote')}</small></p>
  </div>`;
}
