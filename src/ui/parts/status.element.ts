import { themeStyles } from '../base/theme.styles.js';
import type { GameContext } from '../game/game-controller.js';
import { turnStyles } from '../game/turn.styles.js';
import { statusView } from '../game/turn.view.js';
import { controlStyles } from '../widget/controls.styles.js';
import { PartElement } from './part.element.js';
import { partStyles, statusPartStyles } from './part.styles.js';

/**
 * Whose turn it is, and what to do next. It keeps a `min-height` of 4em unless the page sets one.
 *
 * @tag generala-status
 * @csspart status - The status line.
 */
export class GeneralaStatus extends PartElement {
  static override styles = [themeStyles, controlStyles, turnStyles, partStyles, statusPartStyles];

  protected partView({ props }: GameContext): unknown {
    return statusView(props);
  }
}
