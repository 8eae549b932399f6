import { fixture } from '@open-wc/testing';
import { all, dice, textOf } from './elements.js';

export const PARTS = `<generala-status></generala-status><generala-dice></generala-dice>
  <generala-button action="roll"></generala-button><generala-button action="hint">Help me</generala-button>
  <generala-button action="help"></generala-button>
  <generala-scorecard></generala-scorecard><generala-result></generala-result>`;

/** A game with `inside` as its layout, and `beside` next to it on the page. */
export async function laidOut({ inside = PARTS, beside = '', attributes = '', script = '' } = {}) {
  const page = await fixture(
    `<div><generala-game id="g" ${attributes} pace="instant"><div slot="layout">${inside}</div></generala-game>${beside}</div>`,
  );
  const game = dice(page.querySelector('generala-game'), script);
  await game.updateComplete;
  const find = (tag) => page.querySelector(`generala-${tag}`);
  const inner = (tag) => find(tag).shadowRoot.querySelector('button');
  const text = async (tag) => (await game.updateComplete, textOf(find(tag).shadowRoot));
  return { page, game, find, inner, text };
}

export const facesIn = (element) =>
  all(element, '.holdable').map((die) => die.getAttribute('aria-label').at(-1));
