// With a bundler: import { createGame } from 'generala-widget/engine';
const { createGame } = window.GeneralaEngine;

const dice = [...document.querySelectorAll('generala-die')];
const card = document.querySelector('generala-scorecard');
const game = createGame();

function draw() {
  const { rules, seats, cards, seat, roll, dice: faces, held, totals, result } = game.state;
  Object.assign(card, { rules, seats, cards, seat, roll, dice: faces, disabled: result !== null });
  dice.forEach((die, index) => {
    const disabled = result !== null || roll === 0 || roll === 3;
    Object.assign(die, { value: faces[index], held: held[index], disabled });
  });
  const ending = result?.instant ? 'Generala servida!' : `You made ${totals[0]}.`;
  document.querySelector('#status').textContent = result ? ending : `Rolls left: ${3 - roll}`;
}

document.querySelector('#roll').addEventListener('click', () => {
  if (game.state.result) game.newGame();
  if (game.roll()) dice.filter((die) => !die.held).forEach((die) => die.tumble(600));
});
dice.forEach((die, index) => {
  die.addEventListener('generala-toggle', ({ detail }) => game.hold(index, detail.held));
});
card.addEventListener('generala-pick', ({ detail }) => game.score(detail.box));
game.subscribe(draw);
draw();
