/** Hints and odds. */
export const coach = {
  hintAim: '{move} and go for {box} ({chance} chance).',
  hintWrite: '{move}: nothing else pays as well.',
  hintScratch: '{move}: it is the cheapest loss.',
  hintGamble: '{move}: you are behind, so gamble.',
  hintBank: '{move}: it best guards your lead.',
  hintNext: 'Next best: {move}, {cost} less.',
  hintTie: 'About as good: {move}.',
  hintNextWin: 'Next best: {move}, {cost} less likely to win.',
  hintNextClose: 'Next best: {move}, a little less likely to win.',
  /** The `{cost}` of `hintNextWin`. */
  hintRoughly: 'about {chance}',
  hintMore: '{move} and go for more {box} ({chance} chance).',
  hintSum: '{move} and go for a high sum in {box}.',
  hintSafe: 'The {box} is safe.',
  hintSave: '{move}: it keeps {box} for later.',
  hintWin: '{move}: it is your best chance to win.',
  hintMove: '{move}.',
  hintForPoints: 'For points only, for now.',
  oddsMade: 'made',
};
