import 'generala-widget';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const SEATS = [
  { name: 'Ana', level: null },
  { name: 'Tito', level: 'expert' },
];

function App() {
  const [hints, setHints] = useState(true);
  const [totals, setTotals] = useState([0, 0]);
  return (
    <>
      <p className="row">
        <input id="hints" type="checkbox" checked={hints} onChange={() => setHints(!hints)} />
        <label htmlFor="hints">Hints</label>
        <output>React sees {totals.join(' to ')}.</output>
      </p>
      <generala-game
        storage-key="react"
        hints={String(hints)}
        players={SEATS}
        ongenerala-change={(event) => setTotals(event.detail.state.totals)}
      />
    </>
  );
}

createRoot(document.querySelector('#app')).render(<App />);
