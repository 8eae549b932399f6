import { createGame } from 'generala-widget/engine';

const game = createGame({ seats: [{ level: 'classic' }, { level: 'expert' }], seed: 'installed' });
game.roll();
console.log(JSON.stringify(await game.settled()));
