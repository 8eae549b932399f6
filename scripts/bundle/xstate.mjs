import ts from 'typescript';
import { rewrite } from './rewrite.mjs';

/*
 * Tree shaking keeps every member of a class, and every branch that depends on a chart's shape. This leaves
 * out what the game's chart has no use for. A chart that starts to use one of these must take it off its list.
 */

/** Stored snapshots, serialised charts, inspection, routes, tags, system ids and the actions of `setup`. */
const UNUSED_MEMBERS = {
  setup: `assign sendTo raise log cancel stopChild enqueueActions emit spawnChild createStateConfig
    createAction extend`,
  Actor:
    'on select toJSON getPersistedSnapshot attachDevTools emit _sendInspectionEvent [symbolObservable] _set _register _unregister logger inspect',
  StateNode: 'definition toJSON on events ownEvents description history meta output tags',
  StateMachine: `definition toJSON events provide resolveState microstep getPersistedSnapshot restoreSnapshot
    formatRouteTransitions`,
  createSystem: 'get getAll _set _register _unregister inspect _sendInspectionEvent getSnapshot _logger',
  createMachineSnapshot: 'hasTag getMeta toJSON tags',
  fromPromise: 'getPersistedSnapshot restoreSnapshot',
  formatInitialTransition: 'meta description',
  executeStop: 'unregisterRecursively',
  resolveAssign: 'spawn',
  macrostep: '_sendInspectionEvent',
};

const UNUSED_STATE_TYPES = ['parallel', 'history', 'final'];

/** What these functions give with none of those states, no wildcard event, no inline actor and no dotted `matches`. */
const KNOWN_RESULTS = {
  isHistoryNode: () => 'false',
  getHistoryNodes: () => '[]',
  transitionParallelNode: () => 'undefined',
  matchesEventDescriptor: () => 'false',
  removeConflictingTransitions: (transitions) => transitions,
  resolveReferencedActor: (machine, src) => `${machine}.implementations.actors[${src}]`,
  toStateValue: (value) => value,
};

/** The member that a node defines, assigns or calls for its effect. */
function memberOf(node) {
  if (ts.isClassElement(node) || ts.isObjectLiteralElement(node)) return node.name?.getText();
  if (!ts.isExpressionStatement(node)) return undefined;
  const target = node.expression.left ?? node.expression.expression;
  return (target?.name ?? target)?.getText();
}

/** The code that takes a node's place, or undefined to keep it. */
function replacementFor(node, statement) {
  const owner = statement.name?.text;
  if (Object.hasOwn(UNUSED_MEMBERS, owner) && UNUSED_MEMBERS[owner].split(/\s+/).includes(memberOf(node))) {
    return '';
  }
  if (ts.isExpressionStatement(node) && /^this\.\w+ = void 0;$/.test(node.getText())) return '';
  if (ts.isCallExpression(node) && Object.hasOwn(KNOWN_RESULTS, node.expression.getText())) {
    return KNOWN_RESULTS[node.expression.getText()](...node.arguments.map((each) => each.getText()));
  }
  if (ts.isBinaryExpression(node) && UNUSED_STATE_TYPES.includes(node.right.text)) {
    return { '===': 'false', '!==': 'true' }[node.operatorToken.getText()];
  }
  // These describe faults in a chart, which the engine's tests meet first, on the whole of XState.
  if (ts.isNewExpression(node) && node.expression.getText() === 'Error') return `new Error('XState')`;
  return undefined;
}

export const trimXState = () => ({
  name: 'trim-xstate',
  transform: (code, id) => (/node_modules.xstate/.test(id) ? rewrite(code, replacementFor) : null),
});
