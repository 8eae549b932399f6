import { define } from '../ui/base/define.js';
import { GeneralaScorecard } from './bundled/scorecard.js';

export { GeneralaScorecard };
export type { Strings } from './elements.js';

define({
  'generala-scorecard': GeneralaScorecard,
});
