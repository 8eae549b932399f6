/** Apart from the rest, so that a page with only a die need not load those. */
export const dieEnglish = {
  die: 'Die showing {face}',
  dieUnrolled: 'Unrolled die',
  dieRolling: 'Rolling die',
};
