import { GeneralaButton } from './button.element.js';
import { GeneralaDice } from './dice.element.js';
import { GeneralaLog } from './log.element.js';
import { GeneralaResult } from './result.element.js';
import { GeneralaStatus } from './status.element.js';

/** The parts that cannot stand alone, by tag. */
export const PARTS = {
  'generala-status': GeneralaStatus,
  'generala-dice': GeneralaDice,
  'generala-button': GeneralaButton,
  'generala-result': GeneralaResult,
  'generala-log': GeneralaLog,
};
