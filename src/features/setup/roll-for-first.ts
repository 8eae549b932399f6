import { fairFace, randomNumber } from '../../core/game/throw-dice.js';
import type { Face } from '../../core/rules/dice.js';

/** Everyone throws a die, and those who tie for the highest throw again. */
export function rollForFirst(seats: number): { seat: number; face: Face } {
  let tied = Array.from({ length: seats }, (_, seat) => seat);
  for (;;) {
    const faces = tied.map(() => fairFace(randomNumber));
    const face = Math.max(...faces) as Face;
    tied = tied.filter((_, index) => faces[index] === face);
    if (tied.length === 1) return { seat: tied[0], face };
  }
}
