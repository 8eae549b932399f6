// With a bundler: import 'generala-widget', 'react' and 'react-dom/client', and write the same props in JSX.
const { createElement: h, useState } = window.React;
const { createRoot } = window.ReactDOM;
const { useGameState } = window;

const ACTIONS = { hint: 'Hint', undo: 'Undo', stats: 'Record', help: 'Rules', 'new-game': 'New game' };

function Heading({ state }) {
  const [mine, theirs] = state?.totals ?? [0, 0];
  const gap = `${Math.abs(mine - theirs)} ${mine > theirs ? 'ahead' : 'behind'}`;
  return h(
    'p',
    { className: 'heading' },
    h('b', null, `Round ${state?.round ?? 1}`),
    mine === theirs ? 'Tied' : gap,
  );
}

function Orbit({ state }) {
  const left = 3 - (state?.roll ?? 0);
  return h(
    'div',
    { className: 'orbit' },
    [0, 1, 2, 3, 4].map((index) => h('generala-die', { key: index, index, style: { '--index': index } })),
    h('generala-button', { action: 'roll' }, h('b', null, 'Roll'), h('small', null, `${left} left`)),
  );
}

function Actions({ game, state }) {
  const buttons = Object.entries(ACTIONS).map(([action, label]) => {
    const onClick = () => game.press(action);
    return h('button', { key: action, disabled: !state || !game.can(action), onClick }, label);
  });
  return h('div', { className: 'actions' }, buttons);
}

function Sunrise() {
  const [game, setGame] = useState(null);
  const state = useGameState(game);
  return h(
    'generala-game',
    { ref: setGame, 'storage-key': 'sunrise', opponent: 'expert' },
    h(
      'div',
      { slot: 'layout', className: 'sky' },
      h(Heading, { state }),
      h('generala-scorecard'),
      h('generala-status'),
      state?.phase !== 'finished' && h(Orbit, { state }),
      h('generala-result', { className: state?.phase }),
      h(Actions, { game, state }),
    ),
  );
}

createRoot(document.querySelector('#app')).render(h(Sunrise));
