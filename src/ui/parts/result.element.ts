import { themeStyles } from '../base/theme.styles.js';
import type { GameContext } from '../game/game-controller.js';
import { controlStyles } from '../widget/controls.styles.js';
import { PartElement } from './part.element.js';
import { partStyles } from './part.styles.js';

/**
 * The result, with the buttons for what comes next. It is empty until the game is over.
 *
 * @tag generala-result
 * @csspart result - Who won and how.
 * @csspart button - Each of its buttons, which also has [a name of its own](#buttons).
 */
export class GeneralaResult extends PartElement {
  static override styles = [themeStyles, controlStyles, partStyles];

  protected override willUpdate(): void {
    super.willUpdate();
    const ending = this.link.context?.props.ending;
    if (ending) this.addStyles([ending.styles]);
  }

  protected partView({ props, inPlay }: GameContext): unknown {
    return inPlay?.gameResultView(props);
  }
}
