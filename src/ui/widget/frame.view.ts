import { html, nothing, type TemplateResult } from 'lit';
import type { PanelContent } from '../panels/panel.js';
import { iconButton, textButton } from '../views/buttons.js';
import { handleKey, keepTyping } from './keys.js';
import type { WidgetActions, WidgetProps } from './props.js';

export interface Board {
  content: TemplateResult;
  panel: PanelContent | undefined;
  /** What the one live region tells. Each sentence is its own node, so that only new ones are spoken. */
  announcements: readonly string[];
  classes?: string;
  /** Goes above the board. */
  banner?: unknown;
  /** Returns whether the key was one of the widget's. */
  onKey?: (event: KeyboardEvent) => boolean;
  onPress?: (event: MouseEvent) => void;
}

function noticeView({ words, notice }: WidgetProps, actions: WidgetActions): unknown {
  if (!notice) return nothing;
  return html`<p class="notice" part="notice">
    ${words.say(notice)} ${notice === 'missing' ? textButton(words, 'retry', actions.retry) : nothing}
  </p>`;
}

function dialogView(props: WidgetProps, actions: WidgetActions, { panel }: Board): TemplateResult {
  const { words, notice } = props;
  const awaited = notice === 'missing' ? noticeView(props, actions) : html`<p>${words.say('loading')}</p>`;
  return html`<dialog
    part="panel"
    class=${panel?.isSmall ? 'small' : ''}
    aria-labelledby="title"
    ?open=${panel !== undefined}
  >
    ${
      panel
        ? html`<div class="heading">
            <h2 id="title">${panel.title}</h2>
            ${iconButton(words, 'close', actions.close)}
          </div>`
        : nothing
    }
    <div
      class="body"
      role="group"
      aria-labelledby="title"
      tabindex="0"
      data-key=${panel?.key ?? props.panel?.name ?? nothing}
    >
      ${panel && (panel.body ?? awaited)}
    </div>
  </dialog>`;
}

/** The baize with a board on it, its one dialog and its live region. */
export function frameView(props: WidgetProps, actions: WidgetActions, board: Board): TemplateResult {
  const { words, notice } = props;
  const isCovered = board.panel !== undefined;
  const closeOnEscape = ({ key }: KeyboardEvent) => {
    if (key === 'Escape') actions.close();
    return key === 'Escape';
  };
  const announcements = [...board.announcements, ...(notice ? [words.say(notice)] : [])];
  // A modal dialog would make the whole host page inert, so only the board is.
  return html`<div
    class="frame ${board.classes}"
    part="table"
    role="group"
    aria-label=${words.say('generala')}
    tabindex="-1"
    @click=${actions.guardPress}
    @keydown=${(event: KeyboardEvent) => handleKey(event, isCovered ? closeOnEscape : board.onKey)}
    @keypress=${keepTyping}
    @keyup=${keepTyping}
  >
    ${board.banner}
    <div class="board" role="presentation" ?inert=${isCovered} @click=${board.onPress}>${board.content}</div>
    ${isCovered && notice === 'missing' ? nothing : noticeView(props, actions)}
    ${dialogView(props, actions, board)}
    <div class="unseen" aria-live="polite">${announcements.map((text) => html`<p>${text}</p>`)}</div>
  </div>`;
}

/** The bare baize, while what goes on it is being fetched. */
export const waitingView = (props: WidgetProps, actions: WidgetActions): TemplateResult =>
  frameView(props, actions, {
    content: html`<p class="status">${props.notice ? nothing : props.words.say('loading')}</p>`,
    panel: undefined,
    announcements: [],
  });
