// With a bundler: import 'generala-widget', 'react' and 'react-dom/client', and write the same props in JSX.
const { createElement: h, Fragment, useState } = window.React;
const { createRoot } = window.ReactDOM;
const { useGameState } = window;

function App() {
  const [game, setGame] = useState(null);
  const [hints, setHints] = useState(true);
  const totals = useGameState(game)?.totals ?? [0, 0];
  return h(
    Fragment,
    null,
    h(
      'p',
      { className: 'row' },
      h('input', { id: 'hints', type: 'checkbox', checked: hints, onChange: () => setHints(!hints) }),
      h('label', { htmlFor: 'hints' }, 'Hints'),
      h('output', null, `React sees ${totals.join(' to ')}.`),
    ),
    h('generala-game', {
      ref: setGame,
      'storage-key': 'react',
      players: 'Ana, Tito:expert',
      hints: String(hints),
    }),
  );
}

createRoot(document.querySelector('#app')).render(h(App));
