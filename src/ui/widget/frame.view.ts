import { html, nothing, type TemplateResult } from 'lit';
import { ALL_BOXES } from '../../core/rules/card.js';
import { elementView } from '../base/root.view.js';
import type { dialogView } from '../dialog/dialog.view.js';
import type { WidgetProps } from '../props.js';
import { textButton } from '../views/buttons.js';
import { handleKey, keepTyping } from './keys.js';
import type { WidgetController } from './widget-controller.js';

/** A pad has no card, and no `dialogView`, until its chunk has loaded. */
type FrameProps = Omit<WidgetProps, 'card'>;

export type FrameOwner = Pick<
  WidgetController,
  'host' | 'dialog' | 'menu' | 'chunks' | 'pressGuard' | 'panelContent'
>;

export interface Board {
  content: unknown;
  /** What the one live region tells. Each sentence is its own node, so that only new ones are spoken. */
  announcements?: readonly string[];
  classes?: string;
  /** No panel is shown until this has loaded. */
  dialogView?: typeof dialogView;
  /** Returns whether the key was one of the widget's. */
  onKey?: (event: KeyboardEvent) => boolean;
  onPress?: EventListenerObject;
}

const CARD_CSS_PARTS = [
  'box',
  'servida',
  'seat',
  'label',
  'total',
  'button',
  'button-sheet',
  ...ALL_BOXES.map((box) => `box-${box}`),
];

/** The card on a widget's own table. It gets what it shows as context, like any part. */
export const cardView = (): TemplateResult =>
  html`<generala-scorecard
    class="generala-inner"
    part="scorecard"
    exportparts=${CARD_CSS_PARTS.join()}
  ></generala-scorecard>`;

/** What every layout needs around its board. */
export function frameViews(props: FrameProps, owner: FrameOwner, board: Board) {
  const { words, notice } = props;
  const { dialog, menu, chunks } = owner;
  const panel = board.dialogView && owner.panelContent(props as WidgetProps);
  const retry = notice === 'missing' ? textButton(words, 'retry', chunks.retry) : nothing;
  const noticeLine = notice
    ? html`<p class="notice" part="notice">${words.say(notice)} ${retry}</p>`
    : nothing;
  const announcements = [...(board.announcements ?? []), ...(notice ? [words.say(notice)] : [])];
  const closeOnEscape = ({ key }: KeyboardEvent) => {
    if (key === 'Escape') dialog.close();
    return key === 'Escape';
  };
  return {
    isCovered: panel !== undefined,
    notice: panel && notice === 'missing' ? nothing : noticeLine,
    dialog: board.dialogView?.(
      words,
      dialog,
      panel,
      notice === 'missing' ? noticeLine : html`<p>${words.say('loading')}</p>`,
    ),
    liveRegion: html`<div class="unseen" aria-live="polite">
      ${announcements.map((text) => html`<p>${text}</p>`)}
    </div>`,
    onKey: (event: KeyboardEvent) =>
      handleKey(event, panel ? closeOnEscape : menu.isOpen ? menu.onKey : board.onKey),
  };
}

/** The baize with a board on it. A modal dialog would make the whole host page inert, so only the board is. */
export function frameView(props: FrameProps, owner: FrameOwner, board: Board): TemplateResult {
  const { isCovered, notice, dialog, liveRegion, onKey } = frameViews(props, owner, board);
  return elementView(
    props,
    html`<div
      class="frame ${board.classes}"
      part="table"
      role="group"
      aria-label=${props.words.say('generala')}
      tabindex="-1"
      @click=${owner.pressGuard}
      @keydown=${onKey}
      @keypress=${keepTyping}
      @keyup=${keepTyping}
    >
      <div class="board" role="presentation" ?inert=${isCovered} @click=${board.onPress}>
        ${board.content}
      </div>
      ${notice}
      <div class="dialog-area">${dialog}</div>
      ${liveRegion}
    </div>`,
  );
}
