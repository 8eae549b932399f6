import { html, type TemplateResult } from 'lit';
import { writtenBy } from '../../game/pad-referee.js';
import { padStateOf, pointsAt, type PadRecord } from '../../game/pad.js';
import { tableKey } from '../../game/table.js';
import { writtenText } from '../../i18n/sentences.js';
import { boxesOf, leadersOf, openBoxes, type Box } from '../../rules/card.js';
import { entryPanel } from '../panels/entry.js';
import type { Panel, PanelContent } from '../panels/panel.js';
import type { Marks } from '../scorecard/marks.js';
import { iconButton, textButton } from '../shared/buttons.js';
import { cardView } from '../table/card.view.js';
import { frameView } from '../table/frame.view.js';
import { resultSentences, resultView } from '../table/result.view.js';
import type { PadActions, PadScene } from './scene.js';

/** Whose turn it is, and who leads. */
function statusOf({ words, state: { seats, seat, cards, totals, result } }: PadScene): string[] {
  if (result) return [words.say('gameOver')];
  const [leader] = leadersOf(cards);
  const [first, second] = [...totals].sort((a, b) => b - a);
  const lead = () =>
    words.say('leads', { name: words.name(seats, leader), points: words.points(first - second) });
  return [words.about('turn', seats, seat), first > second ? lead() : words.say('pickBox')];
}

function bar(
  { words, record, state: { rules, cards, seat } }: PadScene,
  actions: PadActions,
): TemplateResult {
  const rounds = boxesOf(rules).length;
  const round = Math.min(rounds, rounds + 1 - openBoxes(cards[seat], rules).length);
  return html`<div class="bar">
    <p class="round" part="round">${words.say('round', { round, rounds })}</p>
    <div class="tools">
      ${iconButton(words, 'undo', actions.undo, { disabled: !record.entries.length })}
      ${iconButton(words, 'help', () => actions.show({ name: 'help' }))}
      ${iconButton(words, 'newGame', actions.askForNewGame)}
    </div>
  </div>`;
}

/** It stays open while another window writes in other boxes. */
const entryOf = (seen: PadRecord, seat: number, box: Box): Panel => ({
  name: 'entry',
  seat,
  box,
  appliesTo: (now: PadRecord) =>
    tableKey(now) === tableKey(seen) &&
    (now.id === seen.id || !seen.entries.length) &&
    pointsAt(now, seat, box) === pointsAt(seen, seat, box) &&
    !padStateOf(now).result?.instant,
});

export const marksOf = ({ record, state }: PadScene): Marks => ({
  editable: true,
  winners: state.result?.winners,
  latest: writtenBy(record),
});

/** The whole pad. `tablePanel` is the open panel, if it is one that a game has too. */
export function padView(scene: PadScene, actions: PadActions, tablePanel?: PanelContent): TemplateResult {
  const { words, record, state, panel } = scene;
  const latest = writtenBy(record);
  const status = statusOf(scene);
  const again = textButton(words, 'playAgain', actions.newGame, { classes: 'primary' });
  return frameView(scene, actions, {
    content: html`${bar(scene, actions)}
      ${cardView(scene, state.result?.instant ?? false, ({ seat, box }) => actions.show(entryOf(record, seat, box)))}
      ${resultView(words, state, again)}
      <p class="status" part="status">${status.map((sentence) => html`<span>${sentence}</span> `)}</p>`,
    panel: panel?.name === 'entry' ? entryPanel(scene, actions, panel) : tablePanel,
    announcements: [
      latest ? writtenText(words, state.seats, latest.seat, latest) : '',
      ...(state.result ? resultSentences(words, state) : status),
    ],
  });
}
