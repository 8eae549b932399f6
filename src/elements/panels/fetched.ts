// The panels that a turn can be played without. The lazy entry fetches them as one piece.
export { helpView } from './help.js';
export { reviewView } from './review.js';
export { setupView } from './setup.js';
export { statsView } from './stats.js';
export { panelStyles as styles } from './panel.styles.js';
