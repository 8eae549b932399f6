import { css, html, type TemplateResult } from 'lit';
import { rootView } from '../base/root.view.js';
import type { GameProps } from '../props.js';
import { bannerView } from '../widget/bar.view.js';
import { frameViews, type Board, type FrameOwner } from '../widget/frame.view.js';
import { keepTyping } from '../widget/keys.js';
import { cheerView, toastView } from './cheer.view.js';

/**
 * A game that the page lays out. The slot is outside every `root`, so what is in it has the page's styles. Banners
 * go above it and notices below, and the dialog and the cheers lie over it.
 */
export function ownLayoutView(
  props: GameProps,
  owner: FrameOwner,
  board: Omit<Board, 'content'>,
  slot: unknown,
): TemplateResult {
  const { isCovered, notice, dialog, liveRegion, onKey } = frameViews(props, owner, {
    ...board,
    content: slot,
  });
  // A root's child has the theme's font, which these then scale.
  const themed = (content: unknown, classes?: string) =>
    rootView(props, html`<div>${content}</div>`, classes);
  const overlay = `overlay ${isCovered ? 'covered' : ''} ${props.isStill ? 'still' : ''}`;
  return html`<div
    class="own-layout"
    role="group"
    aria-label=${props.words.say('generala')}
    tabindex="-1"
    @click=${owner.pressGuard}
    @keydown=${onKey}
    @keypress=${keepTyping}
    @keyup=${keepTyping}
  >
    ${themed(html`<div ?inert=${isCovered}>${props.banners?.map((banner) => bannerView(props.words, banner))}</div>`)}
    <div class="layout" role="presentation" ?inert=${isCovered} @click=${board.onPress}>${slot}</div>
    ${themed([cheerView(props), toastView(props), dialog], overlay)} ${themed([notice, liveRegion])}
  </div>`;
}

export const ownLayoutStyles = css`
  .own-layout {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    height: 100%;
    isolation: isolate;
    outline: 0;
  }

  .own-layout .root {
    position: relative;
    display: grid;
    min-height: 0;
    max-width: none;
    --_shadow: #0006;
  }

  .own-layout .banner {
    min-height: 1.8em;
    padding-inline: 0.4em;
    border-radius: 0;
    border-bottom: 1px solid color-mix(in srgb, currentColor 22%, transparent);
  }

  .own-layout .overlay > div {
    display: grid;
    grid-template-columns: 100%;
  }

  .own-layout :is(.layout, .overlay) {
    grid-area: 2 / 1;
  }

  .own-layout .overlay {
    z-index: 1000;
    pointer-events: none;
  }

  .own-layout .covered {
    overflow: clip;
  }

  .own-layout :is(.cheer, .toast) {
    grid-area: auto;
  }

  /* At the foot, since a layout is likely to start with the status. It may hide a box, so it takes the press. */
  .own-layout .toast {
    max-width: none;
    margin: auto auto 0;
    pointer-events: auto;
  }

  .own-layout .notice {
    padding-top: 0.7em;
  }

  .own-layout dialog[open] {
    inset: 0.3em 0 auto;
    width: calc(100% - 0.6em);
    max-height: min(38em, 92svh);
    margin: 0.3em auto auto;
  }

  .own-layout dialog:not(.small, .form) {
    max-width: 56em;
  }

  /* It takes the layout's height, and only a layout that is too low for it grows. */
  .own-layout dialog:not(.small) {
    height: calc(100% - 0.6em);
    min-height: min(24em, 85vh);
    contain: size;
  }
`;
