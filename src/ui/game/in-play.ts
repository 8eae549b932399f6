import { dialogStyles } from '../dialog/dialog.styles.js';
import { paperStyles } from '../views/paper.styles.js';
import { resultStyles } from '../widget/result.styles.js';
import { cheerStyles } from './cheer.styles.js';
import { ownLayoutStyles } from './own-layout.view.js';

// The views that a game needs only once it is under way, or has a panel open or a layout of the page's own. Most
// visitors never roll, so the lazy entry loads these when one does. A game can be played to its end without them.
export { dialogView } from '../dialog/dialog.view.js';
export { cheerView, toastView } from './cheer.view.js';
export { logView } from './log.view.js';
export { ownLayoutView } from './own-layout.view.js';
export { gameResultView } from './result.view.js';

export const styles = [paperStyles, resultStyles, dialogStyles, cheerStyles, ownLayoutStyles];
