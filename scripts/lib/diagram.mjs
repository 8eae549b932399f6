const childrenOf = (state) => Object.values(state.states);
const descendantsOf = (state) => childrenOf(state).flatMap((child) => [child, ...descendantsOf(child)]);
const transitionsOf = (state) => [...[...state.transitions.values()].flat(), ...(state.always ?? [])];

const indent = (lines) => lines.map((line) => `  ${line}`);
const code = (text) => `\`${text}\``;

/** Mermaid has one namespace, so a key that several states have needs its whole path. */
function nameOf(state) {
  const namesakes = descendantsOf(state.machine.root).filter(({ key }) => key === state.key);
  return namesakes.length > 1 ? state.path.join('_') : state.key;
}

/** XState's own events have long names. */
const eventText = (type) =>
  type.replace(/^xstate\.after\.(\w+).*/, 'after $1').replace(/^xstate\.(done|error)\.actor.*/, '$1');

function guardText(guard) {
  if (!guard) return '';
  return `[${guard.type ?? guard}${typeof guard.params === 'string' ? ` ${guard.params}` : ''}]`;
}

const actionText = (action) => (action.event ? `raise ${action.event.type}` : (action.type ?? action));

/** A loop with no guard to explain it is labelled with what it does. */
function labelOf({ eventType, guard, source, target, actions }) {
  const effects = target || guard || !source.parent ? [] : actions.map(actionText);
  const parts = [eventText(eventType), guardText(guard), effects.length && `/ ${effects.join(', ')}`];
  return parts.filter(Boolean).join(' ') || 'otherwise';
}

/** Mermaid cannot draw an arrow from a state to one inside it. */
const leadsInside = ({ source, target }) =>
  !source.parent || (target !== undefined && descendantsOf(source).includes(target[0]));

/** A parent's transition is drawn where one arrow will do: from one of its two states to the other. */
function inheritedBy(state) {
  if (childrenOf(state.parent).length !== 2) return [];
  return transitionsOf(state.parent).filter((it) => it.target && leadsInside(it) && it.target[0] !== state);
}

/** One arrow for each target, since Mermaid draws a state's several loops on top of each other. */
function arrowsFrom(state) {
  const labels = new Map();
  const own = transitionsOf(state).filter((it) => !leadsInside(it));
  for (const transition of [...own, ...inheritedBy(state)]) {
    const target = nameOf(transition.target?.[0] ?? state);
    labels.set(target, [...(labels.get(target) ?? []), labelOf(transition)]);
  }
  return [...labels].map(([target, texts]) => `${nameOf(state)} --> ${target}: ${texts.join(', ')}`);
}

const boxOf = (state) => [`state ${nameOf(state)} {`, ...indent(contentOf(state)), '}'];

function contentOf(parent) {
  const children = childrenOf(parent);
  if (parent.type === 'parallel') return children.flatMap((region) => ['--', ...boxOf(region)]).slice(1);
  return [
    `[*] --> ${nameOf(parent.initial.target[0])}`,
    ...children.filter((child) => childrenOf(child).length).flatMap(boxOf),
    ...children.flatMap(arrowsFrom),
  ];
}

/** The transitions that all the states inside `parent` share, as a sentence. */
function sharedBy(parent) {
  const events = transitionsOf(parent)
    .filter(leadsInside)
    .map((it) => code(labelOf(it)) + (it.target ? ` (to ${code(nameOf(it.target[0]))})` : ''));
  const where = parent.parent ? ` in ${code(nameOf(parent))}` : '';
  return events.length ? `Every state${where} takes ${events.join(', ')}.` : [];
}

/** A Mermaid diagram of a machine, and a paragraph for the transitions that several states share. */
export function diagramOf({ root }) {
  // Parallel regions can be drawn only inside a box.
  const lines = root.type === 'parallel' ? boxOf(root) : contentOf(root);
  const diagram = ['```mermaid', 'stateDiagram-v2', ...indent(lines), '```'].join('\n');
  return `${diagram}\n\n${[root, ...descendantsOf(root)].flatMap(sharedBy).join('\n')}`;
}
