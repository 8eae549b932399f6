import { themeStyles } from '../base/theme.styles.js';
import { barStyles } from '../widget/bar.styles.js';
import { controlStyles } from '../widget/controls.styles.js';
import { frameStyles } from '../widget/frame.styles.js';
import { layoutStyles } from './layout.styles.js';
import { logStyles } from './log.styles.js';
import { turnStyles } from './turn.styles.js';

/** What a game needs before its first roll. */
export const gameStyles = [
  themeStyles,
  frameStyles,
  controlStyles,
  barStyles,
  logStyles,
  turnStyles,
  layoutStyles,
];
