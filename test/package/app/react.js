import 'generala-widget';
import { createElement as h, StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { rollDie, SEATS } from './table.js';

function App() {
  const [points, setPoints] = useState(0);
  return h(
    'div',
    null,
    h('generala-game', {
      rules: 'family',
      'full-points': 35,
      hints: 'false',
      lang: points ? 'es' : 'en',
      players: SEATS,
      rollDie,
      'ongenerala-score': (event) => setPoints(event.detail.points),
    }),
    h('output', null, points),
  );
}

createRoot(document.querySelector('main')).render(h(StrictMode, null, h(App)));
