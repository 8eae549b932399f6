import { all, textOf } from './elements.js';

export async function openPanel(element, name) {
  element.showPanel(name);
  await drawn(element);
}

/** Waits for the widget, and for the panel inside it. */
export async function drawn(element) {
  await element.updateComplete;
  await all(element, '.panel')[0]?.updateComplete;
}

/** What each name field shows: its name, or else its default. */
export const namesInFields = (element) =>
  all(element, 'input.name').map(({ value, placeholder }) => value || placeholder);

export const knownNamesIn = (element) => all(element, '[aria-labelledby=known] button').map(textOf);

/** Whether the whole of a node is in the part of the open panel that is on show. */
export function isInView(node) {
  const [inner, outer] = [node, node.closest('.body')].map((each) => each.getBoundingClientRect());
  return inner.height > 0 && inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
}
