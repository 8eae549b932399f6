import { ContextProvider } from '@lit/context';
import type { PropertyValues } from 'lit';
import { partContext } from '../base/part-link.js';
import { themeStyles } from '../base/theme.styles.js';
import type { GameContext } from '../game/game-controller.js';
import { turnStyles } from '../game/turn.styles.js';
import { trayView } from '../game/turn.view.js';
import { PartElement } from './part.element.js';
import { partStyles } from './part.styles.js';

/**
 * The five dice, which the player holds by pressing them.
 *
 * @tag generala-dice
 * @csspart tray - The row of dice.
 * @csspart die - Each of the five dice.
 * @csspart held - A die while it is held.
 */
export class GeneralaDice extends PartElement {
  static override styles = [themeStyles, turnStyles, partStyles];

  /** Passes the game on to the dice inside, which could not find one that `for` names. */
  readonly #provider = new ContextProvider(this, { context: partContext });

  protected override update(changes: PropertyValues): void {
    this.#provider.setValue(this.link.context);
    super.update(changes);
  }

  protected partView({ props }: GameContext): unknown {
    return trayView(props);
  }
}
