import { html, nothing, type TemplateResult } from 'lit';
import { tableKey } from '../../core/game/table.js';
import { padStateOf, pointsAt, type PadRecord } from '../../core/pad/record.js';
import { writtenBy } from '../../core/pad/referee.js';
import { boxesOf, isEditable, openBoxes, type Box } from '../../core/rules/card.js';
import type { Panel, PanelContent } from '../../ui/panels/panel.js';
import type { Marks } from '../../ui/scorecard/marks.js';
import { writtenText } from '../../ui/texts/sentences.js';
import { iconButton, textButton } from '../../ui/views/buttons.js';
import { rankingView } from '../../ui/views/ranking.view.js';
import { cardView } from '../../ui/widget/card.view.js';
import { frameView } from '../../ui/widget/frame.view.js';
import { resultSentences, resultView } from '../../ui/widget/result.view.js';
import type { PressOnCell } from '../standings/standings.view.js';
import { entryPanel } from './entry.view.js';
import { statusOf, tallyText, undoText } from './narration.js';
import type { PadActions, PadProps } from './props.js';

function bar(
  { words, record, state: { rules, cards, seat } }: PadProps,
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
  ({ record, state }: PadProps, actions: PadActions): PressOnCell =>
  (seat, box) =>
    !state.result?.instant && isEditable(box, state.cards[seat], state.rules)
      ? () => actions.show(entryOf(record, seat, box))
      : undefined;

export const marksOf = ({ record, state, isSideways }: PadProps, actions: PadActions): Marks => ({
  editable: true,
  // With many seats the open sheet is what a family expects of a pad, wherever there is the height for it.
  folds: state.seats.length <= 2 || isSideways || state.result !== null,
  winners: state.result?.winners,
  latest: writtenBy(record),
  showSheet: () => actions.show({ name: 'sheet' }),
});

function afterwards(props: PadProps, actions: PadActions): TemplateResult {
  const { words, state } = props;
  const isAlone = state.seats.length === 1;
  const tally = tallyText(props);
  return html`${isAlone ? nothing : rankingView(words, state)}
    ${tally ? html`<p part="tally">${tally}</p>` : nothing}
    <div class="buttons">
      ${isAlone ? nothing : textButton(words, 'rematch', actions.rematch, { classes: 'primary restarts' })}
      ${textButton(words, 'playAgain', actions.newGame, { classes: isAlone ? 'primary restarts' : 'restarts' })}
    </div>`;
}

/** The whole pad. `tablePanel` is the open panel, if it is one that a game has too. */
export function padView(props: PadProps, actions: PadActions, tablePanel?: PanelContent): TemplateResult {
  const { words, record, state, panel } = props;
  const latest = writtenBy(record);
  const status = statusOf(props);
  const pick = ({ seat, box }: { seat: number; box: Box }) => actions.show(entryOf(record, seat, box));
  return frameView(props, actions, {
    classes: props.isSideways ? 'sideways' : '',
    content: html`${bar(props, actions)} ${cardView(props, state.result?.instant ?? false, pick)}
      ${resultView(words, state, () => afterwards(props, actions))}
      <p class="status" part="status">${status.map((sentence) => html`<span>${sentence}</span> `)}</p>`,
    panel: panel?.name === 'entry' ? entryPanel(props, actions, panel) : tablePanel,
    announcements: [
      latest && !props.undone ? writtenText(words, state.seats, latest.seat, latest) : '',
      ...(state.result ? resultSentences(words, state) : status),
    ],
  });
}
