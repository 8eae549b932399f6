import { themeStyles } from '../base/theme.styles.js';
import { gameResultView } from '../game/turn.view.js';
import type { GameProps } from '../props.js';
import { paperStyles } from '../views/paper.styles.js';
import { controlStyles } from '../widget/controls.styles.js';
import { resultStyles } from '../widget/result.styles.js';
import { PartElement } from './part.element.js';
import { partStyles } from './part.styles.js';

/**
 * Who won and how, with the buttons for what comes next. It is empty until the game is over.
 *
 * @tag generala-result
 * @csspart result - The result's card.
 * @csspart button - Each of its buttons, which also has [a name of its own](#buttons).
 */
export class GeneralaResult extends PartElement {
  static override styles = [themeStyles, paperStyles, controlStyles, resultStyles, partStyles];

  protected partView(props: GameProps): unknown {
    return gameResultView(props);
  }
}
