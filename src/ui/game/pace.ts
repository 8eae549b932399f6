/** Milliseconds: the computer's pause before each step, and the flight of the dice. */
export const PACES = {
  slow: { pause: 1500, flight: 850 },
  normal: { pause: 950, flight: 650 },
  fast: { pause: 420, flight: 340 },
  instant: { pause: 0, flight: 0 },
};

export type Pace = keyof typeof PACES;
