/** It has no specificity, so any rule of the page's own outranks it. */
const RULE =
  ":where(generala-game > :is([slot='brand'], [slot='result']) a, generala-game > a) { color: inherit }";

const styled = new WeakSet<Node>();

/** Gives the links in a slot their surface's ink. `::slotted` would miss one inside another element. */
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
