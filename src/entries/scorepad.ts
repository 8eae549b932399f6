import { define } from '../ui/base/define.js';
import { GeneralaScorecard } from './bundled/scorecard.js';
import { GeneralaScorepad } from './bundled/scorepad.js';

export { GeneralaScorepad };
export type { Strings } from './elements.js';

define({
  'generala-scorecard': GeneralaScorecard,
  'generala-scorepad': GeneralaScorepad,
});
