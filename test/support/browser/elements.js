import { aTimeout, expect, fixture, waitUntil } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import '../../../dist/generala.js';
import { boxesUnder, faces } from '../games.js';

export const EVENTS = ['start', 'roll', 'hold', 'score', 'end', 'change', 'error'];

export const SLOW_PAUSE_MS = 1500;

/** Longer than the guard against double taps. */
export const afterGuard = () => aTimeout(310);

/** Longer than Play again ignores presses. */
export const afterResult = () => aTimeout(1050);

export const until = (condition, what) => waitUntil(condition, what, { timeout: 20_000, interval: 5 });

beforeEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

/** Throws these faces, and then 1-2-3-4-6 over and over, which never wins at once. */
export function dice(element, text = '') {
  const queue = faces(text);
  element.rollDie = () => {
    if (!queue.length) queue.push(1, 2, 3, 4, 6);
    return queue.shift();
  };
  return element;
}

const mount = (tag, attributes, width) =>
  fixture(`<${tag} ${attributes}></${tag}>`).then((element) => {
    element.style.width = `${width}px`;
    return element;
  });

/** A game at the instant pace, unless the attributes name another. */
export async function game(attributes = '', script, width = 360) {
  const element = await mount('generala-game', `${attributes} pace="instant"`, width);
  return script === undefined ? element : dice(element, script);
}

export const pad = (attributes = '', width = 360) => mount('generala-scorepad', attributes, width);

/** Every match inside an element, across shadow roots. */
export function all(element, selector) {
  const inside = [...(element.shadowRoot ?? element).querySelectorAll('*')];
  return inside.flatMap((each) => [
    ...(each.matches(selector) ? [each] : []),
    ...(each.shadowRoot ? all(each, selector) : []),
  ]);
}

export const part = (element, name) => all(element, `[part~="${name}"]`)[0];

export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();

/** A button by the name that a screen reader would say. One in an open panel comes first. */
export const button = (element, name) =>
  [...all(element, 'dialog[open] button'), ...all(element, 'button')].find(
    (each) => (each.getAttribute('aria-label') ?? textOf(each)) === name,
  );

export async function shown(element, name) {
  await element.updateComplete;
  return textOf(part(element, name));
}

/** Presses a part, or else the button of that name, as soon as the guard would let it through. */
export async function press(element, name) {
  await element.updateComplete;
  const target = part(element, name) ?? button(element, name);
  if (press.last === target) await afterGuard();
  press.last = target;
  target.click();
  await element.updateComplete;
}

/** A click by the real pointer. */
export async function click(target) {
  target.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = target.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [Math.round(left + width / 2), Math.round(top + height / 2)] });
}

/** A key press with no trip to the browser's driver, which could outlast a guard. False if it was prevented. */
export const keyDown = (target, key, { repeat = false, code } = {}) =>
  target.dispatchEvent(
    new KeyboardEvent('keydown', { key, code, repeat, bubbles: true, composed: true, cancelable: true }),
  );

export function focused(root = document) {
  const active = root.activeElement;
  return active?.shadowRoot?.activeElement ? focused(active.shadowRoot) : active;
}

/** Collects `[kind, detail]` for the events of these kinds. */
export function listen(element, kinds = EVENTS) {
  const heard = [];
  for (const kind of kinds)
    element.addEventListener(`generala-${kind}`, ({ detail }) => heard.push([kind, detail]));
  return heard;
}

export const personsTurn = (element) =>
  until(() => element.state.phase !== 'opponent', 'the computer never finished');

export const firstOpenBox = ({ rules, cards, seat }) =>
  boxesUnder(rules).find((box) => cards[seat][box] === undefined);

/** Waits until no die is in the air. */
export async function landed(element) {
  await element.updateComplete;
  await until(() => !all(element, '.turning').length, 'the dice never landed');
  await element.updateComplete;
}

/** Plays turns by script, each with one roll and the first open box. */
export async function playTurns(element, turns = Infinity) {
  for (let turn = 0; turn < turns && !element.state.result; turn++) {
    element.roll();
    expect(element.score(firstOpenBox(element.state)) || element.state.phase).to.be.oneOf([
      true,
      'instantWin',
    ]);
    await personsTurn(element);
  }
  await element.updateComplete;
}

/** What a reload leaves: the same markup, and nothing but storage. */
export function reload(element) {
  element.remove();
  return fixture(element.outerHTML);
}

/** Best, games, wins and mean, as the panel shows them. */
export async function statsOf(element) {
  await press(element, 'Your record');
  const figures = all(element, 'dd').map(textOf);
  await press(element, 'Close');
  return figures;
}

/** Replaces a method of `owner` for as long as `test` runs. */
export function withMethod(owner, name, replacement, test) {
  const original = owner[name];
  owner[name] = replacement;
  return test().finally(() => (owner[name] = original));
}

export const withStorage = (method, replacement, test) =>
  withMethod(Storage.prototype, method, replacement, test);

/** Types in a field, or picks in a list. */
export function choose(field, value) {
  field.value = value;
  for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
}

export const readFixture = async (name) => (await fetch(`/test/fixtures/${name}`)).text();

export const boxOf = (node) => node.getBoundingClientRect();

export const texts = (element, selector) => all(element, selector).map(textOf);

export const namesOf = (element) => element.state.seats.map(({ name }) => name);

/** Fills a pad on which each seat scores only in Sixes. */
export function fillPad(element, sixesBySeat) {
  for (const box of boxesUnder(element.state.rules)) {
    sixesBySeat.forEach((sixes, seat) => element.write(seat, box, box === 'sixes' ? sixes : 0));
  }
}

export const idsIn = async (element) => (await element.history()).map(({ id }) => id);

export async function expectAccessible(element) {
  await element.updateComplete;
  await expect(element).to.be.accessible();
}

/** Runs `work` with the page's clock under the test's control, so that a slow machine cannot make a tap late. */
export async function withClock(work) {
  let now = performance.now();
  const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
  performance.now = () => now;
  Object.defineProperty(Event.prototype, 'timeStamp', { ...timeStamp, get: () => now });
  try {
    await work((milliseconds) => (now += milliseconds));
  } finally {
    delete performance.now;
    Object.defineProperty(Event.prototype, 'timeStamp', timeStamp);
  }
}

export const stored = () => Object.fromEntries(Object.entries(localStorage));

export const paperColour = (element) => getComputedStyle(all(element, '[part=scorecard]')[0]).backgroundColor;

export const PAPER = 'rgb(251, 245, 228)';

/** Runs `work` while no pause of the slow pace ever ends by itself, however slow the machine is. */
export async function withEndlessPauses(work) {
  const { setTimeout } = window;
  const lengthenPause = (callback, delay) =>
    setTimeout(callback, delay === SLOW_PAUSE_MS ? 3_600_000 : delay);
  await withMethod(window, 'setTimeout', lengthenPause, work);
}
