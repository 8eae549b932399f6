import 'generala-widget';
import type { GeneralaGame } from 'generala-widget/elements';
import type {} from 'generala-widget/react';
import { useRef, useState } from 'react';

export function App() {
  const game = useRef<GeneralaGame>(null);
  const [totals, setTotals] = useState<readonly number[]>([]);
  return (
    <main onDoubleClick={() => game.current?.roll()}>
      <generala-game
        ref={game}
        className="wide"
        lang="es"
        rules="family"
        players="Ana, Tito:expert"
        opponent="expert"
        daily
        time-zone="America/Montevideo"
        hints="false"
        allow-undo
        color-scheme="dark"
        rollDie={() => 6}
        ongenerala-end={({ detail }) => setTotals(detail.totals)}
        ongenerala-hint={({ detail }) => detail.move.type}
        ongenerala-share={(event) => event.detail.url.length && event.preventDefault()}
      >
        <b slot="brand">{totals.join()}</b>
      </generala-game>
      <generala-scorepad
        players={[{ name: 'Ana', level: null }]}
        setup=""
        ongenerala-panel={({ detail }) => detail.panel?.length}
      />
      <generala-scorecard ongenerala-pick={({ detail }) => detail.box.length} />
      <generala-die value="3" held ongenerala-toggle={({ detail }) => detail.held} />
      <generala-die value={3} />
    </main>
  );
}

// @ts-expect-error There is no such pace.
export const wrongValue = <generala-game pace="warp" />;
// @ts-expect-error The pad has no opponent.
export const wrongName = <generala-scorepad opponent="expert" />;
// @ts-expect-error A roll has no total.
export const wrongDetail = <generala-game ongenerala-roll={({ detail }) => detail.total} />;
