// With a bundler: import 'generala-widget', 'react' and 'react-dom/client', and write the same props in JSX.
const { createElement: h, Fragment, useState } = window.React;
const { createRoot } = window.ReactDOM;

const SEATS = [
  { name: 'Ana', level: null },
  { name: 'Tito', level: 'expert' },
];

function App() {
  const [hints, setHints] = useState(true);
  const [totals, setTotals] = useState([0, 0]);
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
      'storage-key': 'react',
      hints: String(hints),
      players: SEATS,
      'ongenerala-change': (event) => setTotals(event.detail.state.totals),
    }),
  );
}

createRoot(document.querySelector('#app')).render(h(App));
