/** For a position to solve, and the reasons for its answer. They load with the review or the drills. */
export const puzzleEnglish = {
  puzzleTask: 'What would you play?',
  puzzleKeepOrWrite: 'Tap the dice to keep, or pick a box.',
  puzzleWrite: 'No rolls left: pick a box.',
  puzzleKeepOrWriteBox: 'Tap the dice to keep, or write in {box}.',
  puzzleAllHeld: 'Let a die go, or pick a box',
  puzzleRight: 'Yes! “{move}” is right.',
  puzzleForWin: 'Yes! “{move}” gives up points for a better chance to win.',
  puzzleCost: '“{move}” costs {points}.',
  puzzleOther: 'By comparison, “{move}” costs {points}.',
  puzzleWrong: '“{move}” costs {points}. Try another move.',
  puzzleSame: '“{move}” is what was played, and costs {points}.',
  puzzleAnswer: 'Best: {move}. {why}',
  puzzleToWin: 'Or, to play for the win: {move}.',
  showAnswer: 'Show the answer',
  whyMore: 'It scores more now.',
  whyMoreOnAverage: 'It scores more this turn, on average.',
  whyKeeps: 'It saves {box} for a later turn.',
  whyLater: 'It tends to leave better boxes for later turns.',
  whyChance:
    'Played on for the most points, the turn ends in {box} {chance} of the time, instead of {other}.',
  whyOnlyChance: 'Played on for the most points, the turn ends in {box} {chance} of the time.',
};
