/** Milliseconds: the computer's pause before each step, the flight of the dice, and a plain cheer. */
export const PACES = {
  slow: { pause: 1500, flight: 1300, cheer: 1800 },
  normal: { pause: 750, flight: 900, cheer: 1400 },
  fast: { pause: 380, flight: 520, cheer: 900 },
  instant: { pause: 0, flight: 0, cheer: 1400 },
};

export type Pace = keyof typeof PACES;
