import { html, nothing, type TemplateResult } from 'lit';
import { boxesOf, faceOf, type Box } from '../../core/rules/card.js';
import { FACES, type Face } from '../../core/rules/dice.js';
import type { Rules } from '../../core/rules/rules.js';
import { scoreOf, straightsOf } from '../../core/rules/scoring.js';
import type { Widget } from '../../ui/feature.js';
import type { WidgetProps } from '../../ui/props.js';
import type { TextKey } from '../../ui/texts/strings.js';
import type { Words } from '../../ui/texts/words.js';
import { iconOf, type Action } from '../../ui/views/buttons.js';
import { diceStrip } from '../../ui/views/pips.js';

type Example = [needs: TextKey, dice: Face[]];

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

/** The text that explains an action, where its label is not enough. */
const LEGENDS: Partial<Record<string, TextKey>> = {
  undo: 'iconUndo',
  odds: 'iconOdds',
  hint: 'iconHint',
  log: 'iconLog',
  stats: 'iconStats',
  seats: 'iconSeats',
  speed: 'iconSpeed',
  sound: 'iconSound',
};

function legendView({ words, actions }: WidgetProps, hasDice: boolean): TemplateResult {
  const legendOf = ({ name }: Action) => (name === 'stats' && !hasDice ? 'iconPadStats' : LEGENDS[name]!);
  const tools = actions.filter(({ name }) => name in LEGENDS);
  return html`<h3>${words.say('helpIcons')}</h3>
    ${tools.map((tool) => html`<p class="legend">${iconOf(tool)} ${words.say(legendOf(tool))}</p>`)}`;
}

/** How to play, built from the rules in force and the buttons that this table has. */
export function helpView(props: WidgetProps, { storage, isRemote }: Widget): TemplateResult {
  const { words, hasOwnLayout } = props;
  const { rules } = props.record;
  const hasDice = storage.kind.name === 'game';
  const boxes = boxesOf(rules);
  const paragraph = (key: TextKey) => html`<p>${words.say(key, { rounds: boxes.length })}</p>`;
  // On a server the computer keeps one pace for everyone.
  const skipping: TextKey[] = isRemote ? [] : ['touchSkip'];
  const presses: TextKey[] = [
    hasOwnLayout ? 'touchRollButton' : 'touchRoll',
    'touchHold',
    'touchWrite',
    ...skipping,
  ];
  const key = (keys: string, does: TextKey) => html`<p><kbd>${keys}</kbd> ${words.say(does)}</p>`;
  return html`<div class="help">
    <div>
      ${paragraph('helpGoal')} ${paragraph('helpTurn')}
      ${rules.instantWin ? paragraph('helpInstant') : nothing}
      ${rules.doble && rules.dobleWins ? paragraph('helpDobleWins') : nothing}
      ${rules.obligada ? paragraph('helpObligada') : nothing}
      <h3>${words.say('helpTouch')}</h3>
      ${hasDice ? presses.map(paragraph) : paragraph('touchPad')}
      ${hasOwnLayout ? nothing : legendView(props, hasDice)}
    </div>
    <div>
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
      ${key('\u2191 \u2193', 'keyCard')} ${key('Esc', 'close')}
    </div>
  </div>`;
}
