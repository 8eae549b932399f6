import { html, nothing, type TemplateResult } from 'lit';
import { boxesOf, playableBoxes, type Box } from '../../core/rules/card.js';
import { heldFaces, type Face } from '../../core/rules/dice.js';
import type { Move } from '../../core/rules/position.js';
import { scoreOf } from '../../core/rules/scoring.js';
import { moveTextAt } from '../texts/move-text.js';
import type { Words } from '../texts/words.js';
import { buttonParts, textButton } from '../views/buttons.js';
import { withDiceRuns } from '../views/dice-runs.js';
import { diceStrip } from '../views/pips.js';
import { writtenEntry } from '../views/report-controls.js';
import type { Attempt, Feedback, Puzzle } from './feedback.js';

interface PuzzleProps {
  words: Words;
  puzzle: Puzzle;
  heading: unknown;
  held: readonly boolean[];
  attempt: Attempt | undefined;
  /** Missing while an attempt waits for the solver. */
  feedback: Feedback | undefined;
  singleTry: { next: unknown } | undefined;
}

export interface PuzzleActions {
  hold: (die: number) => void;
  answer: (move: Move) => void;
  reveal: () => void;
}

const isOver = ({ singleTry, attempt }: PuzzleProps): boolean => Boolean(singleTry && attempt);

function boxView(props: PuzzleProps, actions: PuzzleActions, box: Box): TemplateResult {
  const { words, puzzle, attempt, feedback } = props;
  const { cards, seat, dice, roll } = puzzle.position;
  const card = cards[seat];
  const written = card[box];
  if (written !== undefined)
    return html`<li class="filled">${words.say(box)} <b>${writtenEntry(words, written)}</b></li>`;
  const is = (move?: Move) => move?.type === 'score' && move.box === box;
  const isMissed = feedback?.tone === 'wrong' && is(attempt?.answer);
  const isPlayable = playableBoxes(card, puzzle.rules).includes(box);
  return html`<li>
    <button
      class="${is(feedback?.marked) ? 'marked' : ''} ${isMissed ? 'missed' : ''} ${isPlayable ? '' : 'not-due'}"
      part=${buttonParts('puzzleBox')}
      ?disabled=${!isPlayable || isOver(props)}
      @click=${() => actions.answer({ type: 'score', box })}
    >
      ${words.say(box)}
      <b>${isPlayable ? words.number(scoreOf(box, dice, roll, card, puzzle.rules).points) : nothing}</b>
    </button>
  </li>`;
}

function diceView(props: PuzzleProps, actions: PuzzleActions): TemplateResult {
  const { words, puzzle, held } = props;
  const { dice, roll } = puzzle.position;
  const die = (face: Face, index: number) =>
    html`<button
      class="holdable"
      part=${buttonParts('puzzleDie')}
      aria-label=${words.say('die', { face })}
      aria-pressed=${held[index]}
      ?disabled=${roll === 3 || isOver(props)}
      @click=${() => actions.hold(index)}
    >
      ${diceStrip(words, [face], [held[index]])}
    </button>`;
  return html`<div class="puzzle-dice" role="group" aria-label=${words.say('dice')}>${dice.map(die)}</div>`;
}

function rollButton({ words, puzzle, held }: PuzzleProps, actions: PuzzleActions): unknown {
  const { rules, position } = puzzle;
  if (position.roll === 3) return nothing;
  const move: Move = { type: 'roll', keep: heldFaces(position.dice, held) };
  const areAllHeld = !held.includes(false);
  return html`<button
    class="button primary"
    part=${buttonParts('puzzleRoll')}
    ?disabled=${areAllHeld}
    @click=${() => actions.answer(move)}
  >
    ${areAllHeld ? words.say('puzzleAllHeld') : moveTextAt(words, rules, position, move)}
  </button>`;
}

function sentencesOf({ words, puzzle, attempt, feedback }: PuzzleProps): string[] {
  if (attempt) return feedback?.sentences ?? [words.say('thinking')];
  const { rules, position } = puzzle;
  const count = 3 - position.roll;
  const [box] = playableBoxes(position.cards[position.seat], rules);
  const pick = rules.obligada
    ? words.sayCase('puzzleKeepOrWriteBox', 'puzzleKeepOrWrite', { box })
    : words.say('puzzleKeepOrWrite');
  const how = count ? `${words.say('rollsLeft', { count })} ${pick}` : words.say('puzzleWrite');
  return [words.say('puzzleTask'), how];
}

export function puzzleView(props: PuzzleProps, actions: PuzzleActions): TemplateResult {
  const { words, puzzle, heading, feedback, singleTry } = props;
  const reveal = singleTry ? nothing : textButton(words, 'showAnswer', actions.reveal);
  const buttons = isOver(props) ? feedback && singleTry!.next : html`${rollButton(props, actions)} ${reveal}`;
  return html`<div class="puzzle">
    <div class="puzzle-heading" tabindex="-1" ?data-focus=${!isOver(props)}>${heading}</div>
    <ul class="puzzle-card" aria-label=${words.say('scorecard')}>
      ${boxesOf(puzzle.rules).map((box) => boxView(props, actions, box))}
    </ul>
    <div class="puzzle-play">
      ${diceView(props, actions)}
      <div class="feedback ${feedback?.tone ?? ''}" role="status">
        ${sentencesOf(props).map((sentence) => html`<p>${withDiceRuns(sentence)}</p>`)}
      </div>
      <div class="buttons">${buttons}</div>
    </div>
  </div>`;
}
