const game = document.querySelector('generala-game');
const today = new Date().toISOString().slice(0, 10);

// A finished game that is resumed sends `generala-change`, but no second `generala-end`.
game.addEventListener('generala-change', ({ detail: { state } }) => {
  const score = state.result?.instant ? 'Generala servida' : `${state.totals[0]} points`;
  const outcome = `Generala of ${today}: ${score}${state.assisted ? ', not on the first try' : ''}.`;
  document.querySelector('#outcome').textContent = state.result ? outcome : '';
});

game.seed = today;
