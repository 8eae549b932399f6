/** What a daily game, a challenge and sharing add to a game's scene. */
export interface OccasionScene {
  /** The line above the board. */
  banner: unknown;
  /** Sentences for the status line at the end. */
  afterwards: string[];
  /** For a screen reader, which is not told of changes to the status line. */
  announcement: string;
  /** Buttons for the result. */
  buttons: unknown;
  /** Another day's game is waiting, so its button takes the place of Play again. */
  replacesPlayAgain: boolean;
  /** The text to share by hand, while its panel is open. */
  panelBody: unknown;
}
