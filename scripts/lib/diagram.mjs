/** A state's name in the diagram: its path, without the machine's id. */
const nameOf = (state) => state.path.join('_');

function guardText(guard) {
  if (!guard) return '';
  return ` [${typeof guard === 'string' ? guard : `${guard.type} ${guard.params}`}]`;
}

/** XState's own events have long names. */
const eventText = (type) =>
  type.replace(/^xstate\.after\.(\w+).*/, 'after $1').replace(/^xstate\.(done|error)\.actor.*/, '$1');

const transitionsOf = (state) => [...[...state.transitions.values()].flat(), ...(state.always ?? [])];
const labelOf = ({ eventType, guard }) => (eventText(eventType) + guardText(guard)).trim() || 'otherwise';
const descendantsOf = (state) =>
  Object.values(state.states).flatMap((child) => [child, ...descendantsOf(child)]);

function declarations(parent) {
  const children = Object.values(parent.states).flatMap((state) => {
    if (state.type === 'compound') return [`state ${nameOf(state)} {`, ...declarations(state), '}'];
    return parent.parent ? `state "${state.key}" as ${nameOf(state)}` : [];
  });
  return [...children, `[*] --> ${nameOf(parent.initial.target[0])}`].map((line) => `  ${line}`);
}

/** A Mermaid diagram of a machine, and a line for the events that every state takes. */
export function diagramOf({ root }) {
  const arrows = descendantsOf(root).flatMap((state) =>
    transitionsOf(state).map(
      (it) => `  ${nameOf(state)} --> ${nameOf(it.target?.[0] ?? state)}: ${labelOf(it)}`,
    ),
  );
  const anywhere = transitionsOf(root).map(
    (it) => `\`${labelOf(it)}\`${it.target ? ` (to \`${nameOf(it.target[0])}\`)` : ''}`,
  );
  const diagram = ['```mermaid', 'stateDiagram-v2', ...declarations(root), ...arrows, '```'];
  return `${diagram.join('\n')}\n\nEvery state also takes ${anywhere.join(', ')}.`;
}
