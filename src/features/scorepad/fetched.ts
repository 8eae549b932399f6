// How a pad looks. The lazy entry fetches it for a page that has one; the pad's methods work without it.
export { pad as english } from '../../locales/en/pad.js';
export { PadController } from './pad-controller.js';
export { marksOf, padView, pressOnCell } from './pad.view.js';
export { scorepadStyles as styles } from './scorepad.styles.js';
