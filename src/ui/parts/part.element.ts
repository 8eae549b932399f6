import { html, nothing } from 'lit';
import { BaseElement } from '../base/base.element.js';
import { PartLink } from '../base/part-link.js';
import { text } from '../base/attribute-readers.js';
import { elementView } from '../base/root.view.js';
import { setting } from '../base/setting.js';
import type { GameContext } from '../game/game-controller.js';

/** A part that a page can place anywhere. It draws what its game gives it, and nothing without one. */
export abstract class PartElement extends BaseElement {
  /** The id of the game that it belongs to, if it is not in that game's `layout`. */
  @setting(text) for?: string;

  protected readonly link = new PartLink<GameContext>(this);

  protected abstract partView(context: GameContext): unknown;

  protected override willUpdate(): void {
    this.addStyles(this.link.context?.inPlay?.styles ?? []);
  }

  protected override render(): unknown {
    const { context } = this.link;
    if (!context) return nothing;
    // A press anywhere on it gives it the focus, and so turns the keys on.
    const content = html`<div class="part ${context.props.isStill ? 'still' : ''}" tabindex="-1">
      ${this.partView(context)}
    </div>`;
    return elementView(context, content);
  }
}
