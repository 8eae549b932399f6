// The panels that a turn can be played without. The lazy entry fetches them as one piece.
export { panels as english } from '../../locales/en/panels.js';
export { helpView } from '../../features/help/help.view.js';
export { setupView } from '../../features/setup/setup.view.js';
export { panelStyles as styles } from './panel.styles.js';
export { seatsView } from '../../features/seats/seats.view.js';
export { sheetView } from '../../features/standings/standings.view.js';
