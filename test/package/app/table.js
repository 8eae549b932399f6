export const SEATS = [
  { name: 'Ana, la de arriba', level: null },
  { name: 'Beto', level: null },
];

const faces = [3, 3, 3, 5, 5];
export const rollDie = () => faces.shift();
