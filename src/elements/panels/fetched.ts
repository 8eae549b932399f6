// The panels that a turn can be played without. The lazy entry fetches them as one piece.
export { panels as english } from '../../i18n/en/panels.js';
export { helpView } from './help.js';
export { setupView } from './setup.js';
export { panelStyles as styles } from './panel.styles.js';
export { seatsView } from './seats.js';
export { sheetView } from './sheet.js';
