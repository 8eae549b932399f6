import { html, LitElement } from 'lit';

customElements.define(
  'own-element',
  class extends LitElement {
    render() {
      return html`<p>The page’s own</p>`;
    }
  },
);
document.body.append(document.createElement('own-element'));
