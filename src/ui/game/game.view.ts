import { html, type TemplateResult } from 'lit';
import type { GameProps } from '../props.js';
import type { GameController } from './game-controller.js';
import { announcementsOf } from './narration.js';
import { tableView } from './table.view.js';

/** The page's own layout, or else the default table, which also stands in while that cannot be drawn. */
export function gameView(props: GameProps, game: GameController): TemplateResult {
  const inPlay = game.inPlay.module;
  const board = {
    ...game.listeners,
    announcements: announcementsOf(props),
    dialogView: inPlay?.dialogView,
  };
  const slot = html`<slot name="layout" ?hidden=${!inPlay} @slotchange=${game.parts.announce}></slot>`;
  if (props.hasOwnLayout && inPlay) return inPlay.ownLayoutView(props, game, board, slot);
  return html`${tableView(props, game, board, inPlay)}${slot}`;
}
