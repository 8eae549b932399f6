// Gives each game a function that asks WordPress for the visitor's token. The page itself is the same for everyone.

type Widget = HTMLElement & { userToken?: () => Promise<string | null> };

/** Only on our own elements, which WordPress lets no author write. */
const WIDGETS = ':is(generala-game, generala-ranking)[data-sign-in]';

let asking: Promise<string | null> | undefined;

async function fetchToken(address: string): Promise<string | null> {
  // No cache keeps the answer to a POST. Under some referrer policies it would lack the page's origin.
  const response = await fetch(address, { method: 'POST', referrerPolicy: 'same-origin' });
  if (!response.ok) throw new Error(`WordPress answered ${response.status} when asked who is logged in`);
  return ((await response.json()) as { token: string | null }).token;
}

/** A widget asks again when it gets a new function. Those that ask together share one request. */
function giveTokenFunction(widget: Widget): void {
  widget.userToken = () =>
    (asking ??= fetchToken(widget.dataset.signIn!).finally(() => (asking = undefined)));
}

const widgets = () => [...document.querySelectorAll<Widget>(WIDGETS)];

function signInNewWidgets(): void {
  for (const widget of widgets()) if (!widget.userToken) giveTokenFunction(widget);
}

signInNewWidgets();
// An observer hears of a game that is added later before that game's first update.
new MutationObserver(signInNewWidgets).observe(document, { childList: true, subtree: true });

// The visitor may have logged in or out in another tab, or before pressing Back.
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) widgets().forEach(giveTokenFunction);
});
