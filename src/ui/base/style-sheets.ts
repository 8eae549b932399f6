import type { CSSResult, ReactiveElement } from 'lit';

/**
 * Gives a shadow root its styles. A constructed sheet belongs to one document, so an element in any other, such as
 * a frame's, makes its own.
 */
export function adoptSheets(host: ReactiveElement, styles: readonly CSSResult[]): void {
  const { ownerDocument, shadowRoot } = host;
  const view = ownerDocument.defaultView;
  if (!view || !shadowRoot) return;
  shadowRoot.adoptedStyleSheets = styles.map(({ cssText, styleSheet }) => {
    if (ownerDocument === document) return styleSheet!;
    const sheet = new view.CSSStyleSheet();
    sheet.replaceSync(cssText);
    return sheet;
  });
}
