import { hostPage } from '../scripts/lib/chromium.mjs';

/** In the page: an element's shadow tree as markup and style sheets, with those of the elements in it. */
function snapshot(element) {
  const sheets = [];
  const treeOf = ({ shadowRoot }) => ({
    markup: shadowRoot.innerHTML.replace(/<!--.*?-->/g, ''),
    sheets: shadowRoot.adoptedStyleSheets.map((sheet) =>
      sheets.includes(sheet) ? sheets.indexOf(sheet) : sheets.push(sheet) - 1,
    ),
    inner: [...shadowRoot.querySelectorAll('generala-die, generala-scorecard')].map(treeOf),
  });
  const tree = treeOf(element);
  return { tree, styles: sheets.map(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText).join('')) };
}

/** In the page: defines `<static-copy>`, which puts that markup on the screen and does nothing else. */
function defineCopy({ tree, styles }) {
  const sheets = styles.map((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  });
  function fill(element, { markup, sheets: used, inner }) {
    const root = element.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = used.map((index) => sheets[index]);
    root.innerHTML = markup;
    root
      .querySelectorAll('generala-die, generala-scorecard')
      .forEach((each, index) => fill(each, inner[index]));
  }
  customElements.define(
    'static-copy',
    class extends HTMLElement {
      connectedCallback() {
        fill(this, tree);
      }
    },
  );
}

/** A script that draws what a new game draws, with the same markup and styles and no logic. */
export async function staticCopyScript(chromium) {
  const drawn = await chromium.inFreshPage(hostPage('<generala-game></generala-game>'), (page) =>
    page.$eval('generala-game', snapshot),
  );
  return `(${defineCopy})(${JSON.stringify(drawn)})`;
}
