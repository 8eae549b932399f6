import { html, nothing, type TemplateResult } from 'lit';
import { boxesOf, faceOf, type Box } from '../../core/rules/card.js';
import { FACES, type Face } from '../../core/rules/dice.js';
import type { Rules } from '../../core/rules/rules.js';
import { scoreOf, straightsOf } from '../../core/rules/scoring.js';
import type { Strings } from '../../ui/texts/strings.js';
import type { Words } from '../../ui/texts/words.js';
import { icon } from '../../ui/views/icons.js';
import { diceStrip } from '../../ui/views/pips.js';

type Example = [needs: keyof Strings, dice: Face[]];

function exampleOf(box: Box, rules: Rules): Example {
  const examples: Partial<Record<Box, Example>> = {
    escalera: ['needsEscalera', [2, 3, 4, 5, 6]],
    full: [rules.fiveAsFull ? 'needsFullOrFive' : 'needsFull', [4, 4, 4, 2, 2]],
    poker: ['needsPoker', [6, 6, 6, 6, 3]],
    generala: ['needsGenerala', [5, 5, 5, 5, 5]],
    doble: ['needsDoble', [3, 3, 3, 3, 3]],
    chance: ['needsChance', [6, 6, 5, 4, 2]],
  };
  const face = faceOf(box)!;
  return examples[box] ?? ['needsNumber', [face, face, face, FACES[face % 6], FACES[(face + 2) % 6]]];
}

function boxRow(words: Words, box: Box, rules: Rules): TemplateResult {
  const [needs, dice] = exampleOf(box, rules);
  const [served, built] = [1, 2].map((roll) => scoreOf(box, dice, roll, { generala: 1 }, rules).points);
  return html`<tr>
    <th scope="row">${words.say(box)}<small>${words.say(needs)}</small></th>
    <td>${diceStrip(words, dice)}</td>
    <td>
      ${words.number(built)}
      ${served > built ? html`<small>${words.say('pointsMade', { box, points: served, made: words.made(box, true) })}</small>` : nothing}
    </td>
  </tr>`;
}

const GAME_PRESSES = ['touchRoll', 'touchHold', 'touchWrite', 'touchSkip'] as const;
const PAD_PRESSES = ['touchPad'] as const;

/** The text that explains each icon. */
const LEGENDS = {
  undo: 'iconUndo',
  odds: 'iconOdds',
  hint: 'iconHint',
  log: 'iconLog',
  stats: 'iconStats',
  seats: 'iconSeats',
  normal: 'iconSpeed',
  sound: 'iconSound',
  fullScreen: 'fullScreen',
  newGame: 'newGame',
} as const;

export type Tool = keyof typeof LEGENDS;

interface HelpProps {
  words: Words;
  record: { rules: Rules };
  hasDice: boolean;
  room?: { inside?: object };
}

/** How to play, built from the rules in force and the `tools` that this table has. */
export function helpView(
  { words, record: { rules }, hasDice, room }: HelpProps,
  tools: readonly Tool[],
): TemplateResult {
  const boxes = boxesOf(rules);
  const paragraph = (key: keyof Strings) => html`<p>${words.say(key, { rounds: boxes.length })}</p>`;
  const legendOf = (tool: Tool) => (tool === 'stats' && !hasDice ? 'iconPadStats' : LEGENDS[tool]);
  // In a room the computer keeps one pace for everyone.
  const applies = (press: keyof Strings) => press !== 'touchSkip' || !room?.inside;
  const key = (keys: string, does: keyof Strings) => html`<p><kbd>${keys}</kbd> ${words.say(does)}</p>`;
  return html`${paragraph('helpGoal')} ${paragraph('helpTurn')}
    ${rules.instantWin ? paragraph('helpInstant') : nothing}
    ${rules.doble && rules.dobleWins ? paragraph('helpDobleWins') : nothing}
    ${rules.obligada ? paragraph('helpObligada') : nothing}
    <h3>${words.say('helpTouch')}</h3>
    ${(hasDice ? GAME_PRESSES : PAD_PRESSES).filter(applies).map(paragraph)}
    <h3>${words.say('helpIcons')}</h3>
    ${tools.map((tool) => html`<p class="legend">${icon(tool)} ${words.say(legendOf(tool))}</p>`)}
    <h3 id="boxes">${words.say('helpBoxes')}</h3>
    <table aria-labelledby="boxes">
      <tbody>
        ${boxes.map((box) => boxRow(words, box, rules))}
      </tbody>
    </table>
    <h3>${words.say('helpStraights')}</h3>
    <p class="strips">${straightsOf(rules).map((dice) => diceStrip(words, dice))}</p>
    <h3>${words.say('helpWords')}</h3>
    ${(['wordServida', 'wordArmada', 'wordTachar', 'wordCubilete'] as const).map(paragraph)}
    <h3>${words.say('helpKeys')}</h3>
    ${hasDice ? [key('R', 'roll'), key('1-5', 'keyHold'), key('N', 'keyAgain')] : nothing}
    ${key('\u2191 \u2193', 'keyCard')} ${key('Esc', 'close')}`;
}
