import { byId, make } from '../shared/dom.js';
import { shortestRules, styleFor } from './snippet.js';

/** These leave a game in progress alone. Others make a new element, as a visitor's choices in the old outrank them. */
const LIVE_SETTINGS = ['lang', 'color-scheme', 'hints', 'allow-undo'];

const tableOf = ({ state: { rules, seats } }) => JSON.stringify({ rules, seats });

function addMiniature() {
  const [preview, button] = [byId('preview'), byId('enlarge')];
  const wide = matchMedia('(min-width: 48rem)');
  let isEnlarged = false;
  function fit() {
    // Its buttons are too small to press.
    byId('stage').inert = preview.classList.toggle('miniature', !wide.matches && !isEnlarged);
    button.ariaExpanded = String(isEnlarged);
    button.textContent = isEnlarged ? 'Make it small' : 'Try it full size';
  }
  button.addEventListener('click', () => {
    isEnlarged = !isEnlarged;
    fit();
    if (isEnlarged) preview.scrollIntoView();
  });
  wide.addEventListener('change', fit);
  fit();
}

/** Returns a function that shows the choices. `onOwnTable` hears of rules and seats chosen in the widget itself. */
export function addPreview(onOwnTable) {
  let element, madeFrom, table;
  let isFollowingWidget = false;

  function follow() {
    if (tableOf(element) === table) return;
    table = tableOf(element);
    isFollowingWidget = true;
    onOwnTable(element.state);
    isFollowingWidget = false;
  }

  addMiniature();
  byId('stage').addEventListener('generala-change', follow);

  return function show(choices) {
    const { tag, seats, settings, colours, slots } = choices;
    const fixed = [...shortestRules(choices), ...settings.filter(([name]) => !LIVE_SETTINGS.includes(name))];
    const recipe = JSON.stringify([tag, fixed, seats]);
    if (recipe !== madeFrom && !isFollowingWidget) {
      element = make(tag, { persist: false, players: seats });
      for (const [name, value] of fixed) element.setAttribute(name, value);
      table = tableOf(element);
      byId('stage').replaceChildren(element);
    }
    madeFrom = recipe;
    const wanted = new Map(settings);
    for (const name of LIVE_SETTINGS) {
      if (wanted.has(name)) element.setAttribute(name, wanted.get(name));
      else element.removeAttribute(name);
    }
    element.style.cssText = styleFor(colours);
    element.replaceChildren(...slots.map(([slot, text]) => make('span', { slot }, text)));
  };
}
