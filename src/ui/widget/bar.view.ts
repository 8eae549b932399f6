import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { sum } from '../../core/rules/dice.js';
import type { Banner, WidgetProps } from '../props.js';
import type { Words } from '../texts/words.js';
import { actionButton, actionButtons, countView, iconButton, labelOf } from '../views/buttons.js';
import { icon } from '../views/icons.js';
import type { Menu } from './menu.js';
import { inkLinks } from './slotted-links.js';

interface BarContent {
  round: number;
  rounds: number;
  banners?: readonly Banner[];
}

/** With `isTight` a button that has an icon is only that. */
export function bannerView(
  words: Words,
  { part, texts, tone = '', action }: Banner,
  isTight = false,
): TemplateResult {
  const button =
    action &&
    (isTight && action.icon
      ? iconButton(words, action.label, action.icon as string, action.run)
      : actionButton(words, action, 'button', html`<span>${labelOf(words, action)}</span>`));
  return html`<div class="banner ${tone} ${texts.length ? 'says' : ''}" part=${part}>
    <p>${texts.map((text) => html`<span>${text}</span> `)}</p>
    ${button}
  </div>`;
}

/** The one line at the top: what is being played, and the menu. A banner or a brand leaves no room for other buttons. */
export function barView(
  { words, actions }: Pick<WidgetProps, 'words' | 'actions'>,
  { host, menu }: { host: ReactiveElement; menu: Menu },
  { round, rounds, banners = [] }: BarContent,
): TemplateResult {
  const hasBrand = [...host.children].some(({ slot }) => slot === 'brand');
  const onBrandChange = (change: Event) => {
    inkLinks(change);
    host.requestUpdate();
  };
  const placed = actions.map((action) =>
    action.place === 'bar' && (banners.length || hasBrand) ? { ...action, place: 'menu' as const } : action,
  );
  const count = sum(placed.map((action) => (action.place === 'menu' && action.count) || 0));
  const name = words.say(count ? 'menuWaiting' : 'menu', { count });
  const isBrief = banners.some(({ texts }) => texts.length);
  return html`<div class="bar ${banners.length ? 'has-banner' : ''}">
    <slot name="brand" @slotchange=${onBrandChange}></slot>
    <p
      class="round ${isBrief ? 'brief' : ''}"
      part="round"
      data-brief="${words.number(round)}/${words.number(rounds)}"
    >
      <span class=${isBrief ? 'unseen' : ''}>${words.say('round', { round, rounds })}</span>
    </p>
    ${banners.map((banner) => bannerView(words, banner, isBrief))}
    ${actionButtons(words, placed, 'bar', 'item')}
    <div
      class="menu-area ${menu.isOpen ? 'open' : ''}"
      role="presentation"
      tabindex="-1"
      @click=${menu.onPress}
      @focusout=${menu.onFocusOut}
    >
      <button
        class="tool paced opens-menu"
        part="button button-menu"
        title=${name}
        aria-label=${name}
        aria-expanded=${menu.isOpen}
      >
        ${icon('menu')}${countView(words, count)}
      </button>
      <div class="menu" part="menu" role="group" aria-label=${words.say('menu')} ?hidden=${!menu.isOpen}>
        ${actionButtons(words, placed, 'menu', 'item')}
      </div>
    </div>
  </div>`;
}
