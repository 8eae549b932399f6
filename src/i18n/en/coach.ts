/** Hints. */
export const coach = {
  hintAim: '{move} and go for {box} ({chance} chance).',
  hintWrite: '{move}: nothing else pays as well.',
  hintScratch: '{move}: it is the cheapest loss.',
  hintGamble: '{move}: you are behind, so gamble.',
  hintBank: '{move}: it best guards your lead.',
  hintNext: 'Next best: {move}, {cost} less.',
  hintTie: 'About as good: {move}.',
  hintNextWin: 'Next best: {move}, {cost} less likely to win.',
};
