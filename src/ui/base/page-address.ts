import type { ReactiveElement } from 'lit';

/** The query parameter that holds a challenge. Every parameter of ours is this, or starts with it and a hyphen. */
export const CHALLENGE_PARAMETER = 'generala';

/** The query parameter that an invitation to a room adds. */
export const ROOM_PARAMETER = 'generala-room';

export const LEAGUE_PARAMETER = 'generala-league';

/** The code that joins a device to a guest's others. */
export const DEVICE_PARAMETER = 'generala-device';

/** The code in one of our parameters, without what a sentence or a chat app has added to its end. */
export function parameterOf({ location }: Document, name: string): string | null {
  const value = new URLSearchParams(location?.search).get(name);
  return value?.match(/^[\w-]{8,}/)?.[0] ?? value;
}

/** A page's address with this parameter, or without it. The page's own stay as they were spelled. */
export function addressWith(page: string, name: string, value?: string): string {
  const address = new URL(page);
  const others = address.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && pair.split('=')[0] !== name);
  address.search = [...others, ...(value ? [`${name}=${value}`] : [])].join('&');
  return address.href;
}

/** Changes or removes a parameter that a link brought, so that a reload does not go back to it. */
export function replaceParameter(page: Document, name: string, value?: string): void {
  if (parameterOf(page, name) !== null) setParameter(page, name, value);
}

/** The same, but it adds a parameter that is not there. */
export function setParameter(page: Document, name: string, value?: string): void {
  const history = page.defaultView?.history;
  if (parameterOf(page, name) === value) return;
  try {
    history?.replaceState(history.state, '', addressWith(page.URL, name, value));
  } catch {
    // A sandboxed frame may not change its address.
  }
}

/** Whoever follows a link came for the game, which may be far down the page. */
export function scrollToLinked(host: ReactiveElement): void {
  void host.updateComplete.then(() => {
    const { top, bottom } = host.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) host.scrollIntoView({ block: 'center' });
  });
}
