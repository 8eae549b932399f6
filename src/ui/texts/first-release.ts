/** The texts of the first release, which `Strings` requires. Every later one is optional, so this list is closed. */
// prettier-ignore
export type FirstReleaseKey =
  | 'ones' | 'twos' | 'threes' | 'fours' | 'fives' | 'sixes' | 'escalera' | 'full' | 'poker' | 'generala'
  | 'doble' | 'chance' | 'servida' | 'servido' | 'armada' | 'armado' | 'you' | 'player' | 'computer'
  | 'computerNumbered' | 'die' | 'dieUnrolled' | 'dice' | 'scorecard' | 'box' | 'total' | 'scratched'
  | 'inTurn' | 'leader' | 'points' | 'write' | 'scratch' | 'scratchAgain' | 'straightCounts' | 'round'
  | 'roll' | 'start' | 'skip' | 'undo' | 'hint' | 'odds' | 'log' | 'help' | 'stats' | 'sound' | 'newGame'
  | 'playAgain' | 'review' | 'close' | 'cancel' | 'abandon' | 'turn' | 'turnYou' | 'opens' | 'rollNow'
  | 'keepOrWrite' | 'writeNow' | 'allHeld' | 'confirmScratch' | 'playing' | 'diceFailed' | 'rolled'
  | 'rollsLeft' | 'wrote' | 'wroteYou' | 'struck' | 'struckYou' | 'gameOver' | 'wins' | 'winsYou' | 'draw'
  | 'drawHow' | 'winHow' | 'instantWin' | 'instantHow' | 'newBest' | 'best' | 'assisted' | 'logEmpty'
  | 'logRound' | 'kept' | 'keptNone' | 'statsBest' | 'statsGames' | 'statsWins' | 'statsMean' | 'statsNote'
  | 'statsClear' | 'statsConfirm' | 'seats' | 'seatName' | 'seatLevel' | 'addSeat' | 'removeSeat' | 'rules'
  | 'person' | 'easy' | 'classic' | 'expert' | 'champion' | 'houseRules' | 'argentine' | 'wild-ace'
  | 'puerto-rican' | 'high-stakes' | 'tournament' | 'family' | 'obligada' | 'pickBox' | 'leads' | 'clear'
  | 'helpGoal' | 'helpTurn' | 'helpInstant' | 'helpObligada' | 'helpBoxes' | 'needsNumber' | 'needsEscalera'
  | 'needsFull' | 'needsFullOrFive' | 'needsPoker' | 'needsGenerala' | 'needsDoble' | 'needsChance'
  | 'helpStraights' | 'helpWords' | 'wordServida' | 'wordArmada' | 'wordTachar' | 'wordCubilete'
  | 'helpKeys' | 'keyHold' | 'keyCard' | 'thinking' | 'keep' | 'keepNone' | 'hintAim' | 'hintWrite'
  | 'hintScratch' | 'hintGamble' | 'hintBank' | 'hintNext' | 'hintTie' | 'hintNextWin' | 'par' | 'luck'
  | 'mistakes' | 'traded' | 'expectedTotal' | 'reviewNote' | 'chart' | 'chartRange' | 'costliest'
  | 'noMistakes' | 'decisionAt' | 'decisionBetter' | 'decisionTraded' | 'faces';
