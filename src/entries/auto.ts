// Fetches the lazy entry, which lies beside it, once one of the elements comes near the screen.

const TAGS = 'game scorepad scorecard die dice status button result log ranking'.split(' ');
const SELECTOR = TAGS.map((tag) => `generala-${tag}`).join();

/** About a screen ahead, so that the game is there by the time it is seen. */
const nearby = new IntersectionObserver(
  (entries) => entries.some((entry) => entry.isIntersecting) && void load(),
  { rootMargin: '100%' },
);

const additions = new MutationObserver((changes) => {
  for (const { addedNodes } of changes) addedNodes.forEach(watch);
});

/** Watches the elements in a tree, and in the open shadow roots that it has by now. */
function watch(node: Node): void {
  for (const each of [node, ...((node as ParentNode).querySelectorAll?.('*') ?? [])] as Element[]) {
    if (each.matches?.(SELECTOR)) nearby.observe(each);
    if (each.shadowRoot) watchRoot(each.shadowRoot);
  }
}

function watchRoot(root: Node): void {
  additions.observe(root, { childList: true, subtree: true });
  watch(root);
}

let failures = 0;

async function load(): Promise<void> {
  nearby.disconnect();
  additions.disconnect();
  // The page's own query, such as a version, is passed on. A browser remembers a failed address, so a retry has a new one.
  const address = new URL(`generala.js${new URL(import.meta.url).search}`, import.meta.url);
  if (failures) address.searchParams.set('try', `${failures}`);
  try {
    await import(address.href);
  } catch (error) {
    console.warn(`generala-widget did not load, and will try again: ${String(error)}`);
    setTimeout(() => watchRoot(document), Math.min(60_000, 1000 * 2 ** failures++));
  }
}

// An invitation or a challenge is for the game, wherever on the page that is.
if (/[?&]generala(-room|-league)?=/.test(location.search)) void load();
else watchRoot(document);
