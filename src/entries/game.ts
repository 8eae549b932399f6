import { define } from '../ui/base/define.js';
import { PARTS } from '../ui/parts/index.js';
import { GeneralaDie } from './bundled/die.js';
import { GeneralaGame } from './bundled/game.js';
import { GeneralaRanking } from './bundled/ranking.js';
import { GeneralaScorecard } from './bundled/scorecard.js';

export { GeneralaGame };
export type { Strings } from './elements.js';

define({
  'generala-die': GeneralaDie,
  'generala-scorecard': GeneralaScorecard,
  ...PARTS,
  'generala-game': GeneralaGame,
  'generala-ranking': GeneralaRanking,
});
