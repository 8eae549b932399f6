const game = document.querySelector('generala-game');
const verdict = document.querySelector('#verdict');
const scores = [];

function add(entries) {
  scores.push(...entries);
  scores.sort((a, b) => b.instant - a.instant || b.total - a.total);
  const items = scores.slice(0, 5).map(({ name, total, instant }) => {
    const item = document.createElement('li');
    // A name may be a visitor's, so it goes in as text.
    item.textContent = `${name}: ${instant ? 'instant win' : total}`;
    return item;
  });
  document.querySelector('#leaders').replaceChildren(...items);
  document.querySelector('#empty').hidden = true;
}

game.addEventListener('generala-end', ({ detail: { totals, winners, instant } }) => {
  const { seats, assisted } = game.state;
  const entries = seats.map(({ name }, seat) => ({ name, total: totals[seat], instant: Boolean(instant) }));
  if (assisted) {
    verdict.textContent = 'This game was assisted, so it is left out of the leaderboard.';
  } else if (instant) {
    add(winners.map((seat) => entries[seat]));
    verdict.textContent = 'An instant win ranks above any total. The unfinished cards are left out.';
  } else {
    add(entries);
    verdict.textContent = 'This game counts for the leaderboard.';
  }
});
game.addEventListener('generala-start', () => (verdict.textContent = ''));
