// Gzip looks back only 32 kB, so a bundle is 2 kB lighter when like code stands together. A bundler keeps
// the order in which modules are first imported, and the two bundles import this first.
import '../ui/base/theme.styles.js';
import '../ui/die/die.styles.js';
import '../ui/scorecard/scorecard.styles.js';
import '../ui/scorecard/folded.styles.js';
import '../ui/game/game.styles.js';
import '../ui/parts/part.styles.js';
import 'lit';
import '@lit/context';
import 'xstate';
import '../core/match/local-game.js';
import '../storage/sync/table-selection.js';
import '../ui/game/game.element.js';
