import { html, nothing } from 'lit';
import { notOneOf } from '../../core/check.js';
import { reportOnce } from '../base/events.js';
import { keyword } from '../base/attribute-readers.js';
import { setting } from '../base/setting.js';
import { themeStyles } from '../base/theme.styles.js';
import type { GameContext } from '../game/game-controller.js';
import { turnStyles } from '../game/turn.styles.js';
import { rollButton } from '../game/turn.view.js';
import { actionButton, labelOf } from '../views/buttons.js';
import { controlStyles } from '../widget/controls.styles.js';
import { PartElement } from './part.element.js';
import { buttonPartStyles, partStyles } from './part.styles.js';

/**
 * A button for one of the game's actions.
 *
 * @tag generala-button
 * @slot - The page's own label, in place of the game's.
 * @csspart roll - The button, if its action is `roll`.
 * @csspart button - Any other. It also has `button-` and the name of its action.
 */
export class GeneralaButton extends PartElement {
  static override styles = [themeStyles, controlStyles, turnStyles, partStyles, buttonPartStyles];

  /** One of the [actions](layouts.md#actions). */
  @setting((value) => keyword(value) || undefined) action?: string;

  /** Focuses the button. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector('button')?.focus(options);
  }

  /** Presses the button. */
  override click(): void {
    this.shadowRoot?.querySelector('button')?.click();
  }

  protected override updated(): void {
    const names = this.link.context?.actionNames;
    const problem = names && notOneOf('action', this.action ?? '', names);
    if (problem) reportOnce(this, problem);
  }

  protected partView({ props }: GameContext): unknown {
    const { words, actions } = props;
    const action = actions.find(({ name }) => name === this.action);
    if (!action) return nothing;
    // A slot's fallback would give way to mere white space.
    const hasContent = this.children.length > 0 || Boolean(this.textContent?.trim());
    const slot = html`<slot ?hidden=${!hasContent} @slotchange=${() => this.requestUpdate()}></slot>`;
    if (action.name === 'roll')
      return hasContent ? rollButton(props, action, slot) : [rollButton(props, action), slot];
    const classes = action.restarts ? 'button primary' : 'button';
    return actionButton(words, action, classes, [hasContent ? nothing : labelOf(words, action), slot]);
  }
}
