import { define } from '../ui/base/define.js';
import { GeneralaDie } from './bundled/die.js';

export { GeneralaDie };
export type { Strings } from './elements.js';

define({
  'generala-die': GeneralaDie,
});
