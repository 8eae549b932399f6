import { themeStyles } from '../base/theme.styles.js';
import { turnStyles } from '../game/turn.styles.js';
import { statusView } from '../game/turn.view.js';
import type { GameProps } from '../props.js';
import { paperStyles } from '../views/paper.styles.js';
import { controlStyles } from '../widget/controls.styles.js';
import { resultStyles } from '../widget/result.styles.js';
import { PartElement } from './part.element.js';
import { partStyles } from './part.styles.js';

/**
 * Whose turn it is, and what to do next.
 *
 * @tag generala-status
 * @csspart status - The line.
 */
export class GeneralaStatus extends PartElement {
  static override styles = [themeStyles, paperStyles, controlStyles, resultStyles, turnStyles, partStyles];

  protected partView(props: GameProps): unknown {
    return statusView(props);
  }
}
