import { LitElement } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Widget } from '../feature.js';
import type { Words } from '../texts/words.js';

/**
 * The body of a panel that has state of its own. It draws into the widget's shadow root and not into one of its
 * own, so it has the widget's styles, and the page can reach its parts.
 */
export abstract class PanelElement<Owner = Widget> extends LitElement {
  @property({ attribute: false }) widget!: Owner;
  @property({ attribute: false }) words!: Words;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** Its tasks have `isConnected` among their arguments, so they stop off the page and go on afterwards. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('panel');
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.requestUpdate();
  }
}
