import { html, nothing, type TemplateResult } from 'lit';
import { writtenBy } from '../../game/pad-referee.js';
import { padStateOf, pointsAt, type PadRecord } from '../../game/pad.js';
import { tableKey } from '../../game/table.js';
import { writtenText } from '../../i18n/sentences.js';
import { boxesOf, isEditable, openBoxes, type Box } from '../../rules/card.js';
import { entryPanel } from '../panels/entry.js';
import type { Panel, PanelContent } from '../panels/panel.js';
import type { PressOnCell } from '../panels/sheet.js';
import type { Marks } from '../scorecard/marks.js';
import { iconButton, textButton } from '../shared/buttons.js';
import { cardView } from '../table/card.view.js';
import { frameView } from '../table/frame.view.js';
import { rankingView } from '../table/ranking.view.js';
import { resultSentences, resultView } from '../table/result.view.js';
import { statusOf, tallyText, undoText } from './narration.js';
import type { PadActions, PadScene } from './scene.js';

function bar(
  { words, record, state: { rules, cards, seat } }: PadScene,
  actions: PadActions,
): TemplateResult {
  const rounds = boxesOf(rules).length;
  const round = Math.min(rounds, rounds + 1 - openBoxes(cards[seat], rules).length);
  const tip = undoText(words, record, 'padUndoes');
  const opener = (name: 'stats' | 'seats' | 'help') => iconButton(words, name, () => actions.show({ name }));
  return html`<div class="bar">
    <p class="round" part="round">${words.say('round', { round, rounds })}</p>
    <div class="tools">
      ${iconButton(words, 'undo', actions.undo, { disabled: !tip, tip })} ${opener('stats')}
      ${opener('seats')} ${opener('help')} ${iconButton(words, 'newGame', actions.askForNewGame)}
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

export const pressOnCell =
  ({ record, state }: PadScene, actions: PadActions): PressOnCell =>
  (seat, box) =>
    !state.result?.instant && isEditable(box, state.cards[seat], state.rules)
      ? () => actions.show(entryOf(record, seat, box))
      : undefined;

export const marksOf = ({ record, state, isSideways }: PadScene, actions: PadActions): Marks => ({
  editable: true,
  // With many seats the open sheet is what a family expects of a pad, wherever there is the height for it.
  folds: state.seats.length <= 2 || isSideways || state.result !== null,
  winners: state.result?.winners,
  latest: writtenBy(record),
  showSheet: () => actions.show({ name: 'sheet' }),
});

function afterwards(scene: PadScene, actions: PadActions): TemplateResult {
  const { words, state } = scene;
  const isAlone = state.seats.length === 1;
  const tally = tallyText(scene);
  return html`${isAlone ? nothing : rankingView(words, state)}
    ${tally ? html`<p part="tally">${tally}</p>` : nothing}
    <div class="buttons">
      ${isAlone ? nothing : textButton(words, 'rematch', actions.rematch, { classes: 'primary restarts' })}
      ${textButton(words, 'playAgain', actions.newGame, { classes: isAlone ? 'primary restarts' : 'restarts' })}
    </div>`;
}

/** The whole pad. `tablePanel` is the open panel, if it is one that a game has too. */
export function padView(scene: PadScene, actions: PadActions, tablePanel?: PanelContent): TemplateResult {
  const { words, record, state, panel } = scene;
  const latest = writtenBy(record);
  const status = statusOf(scene);
  const pick = ({ seat, box }: { seat: number; box: Box }) => actions.show(entryOf(record, seat, box));
  return frameView(scene, actions, {
    classes: scene.isSideways ? 'sideways' : '',
    content: html`${bar(scene, actions)} ${cardView(scene, state.result?.instant ?? false, pick)}
      ${resultView(words, state, () => afterwards(scene, actions))}
      <p class="status" part="status">${status.map((sentence) => html`<span>${sentence}</span> `)}</p>`,
    panel: panel?.name === 'entry' ? entryPanel(scene, actions, panel) : tablePanel,
    announcements: [
      latest && !scene.undone ? writtenText(words, state.seats, latest.seat, latest) : '',
      ...(state.result ? resultSentences(words, state) : status),
    ],
  });
}
