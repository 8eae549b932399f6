import { css, html, LitElement } from 'lit';

/** The least that a Lit element can be: one style and one line of text. */
class BareElement extends LitElement {
  static styles = css`
    p {
      color: green;
    }
  `;

  render() {
    return html`<p>Round ${1}</p>`;
  }
}

customElements.define('bare-element', BareElement);
