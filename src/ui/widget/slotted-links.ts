/** It has no specificity. Since it would still outrank a rule in a page's `@layer`, it leaves classed links alone. */
const RULE =
  ":where(:is(generala-game, generala-scorepad) > :is([slot='brand'], [slot='result']) a:not([class])) { color: inherit }";

const styled = new WeakSet<Node>();

/** Gives the surface's ink to links that are deeper in a slot than `::slotted` reaches. */
export function inkLinks({ target }: Event): void {
  const content = (target as HTMLSlotElement).assignedElements().at(0);
  if (!content?.isConnected) return;
  const root = content.getRootNode() as Document | ShadowRoot;
  if (styled.has(root)) return;
  const sheet = new content.ownerDocument.defaultView!.CSSStyleSheet();
  sheet.replaceSync(RULE);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  styled.add(root);
}
