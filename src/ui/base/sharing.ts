import type { Words } from '../texts/words.js';
import { emit } from './events.js';
import { addressWith, CHALLENGE_PARAMETER } from './page-address.js';

export interface Message {
  text: string;
  url: string;
}

/** `byHand` if neither the page, the share sheet nor the clipboard would take a message. */
type Way = 'shared' | 'copied' | 'byHand';

const OURS = new RegExp(`^${CHALLENGE_PARAMETER}(-|$)`);

/** What campaigns, advertisers and newsletters add to an address. */
const TRACKING =
  /^((utm|mtm|pk|hsa)_.*|(fb|g|d|ms|tt|tw|y)cl(k?id|src)|[gw]braid|gad_.*|srsltid|igsh(id)?|mc_[ce]id|mkt_tok|li_fat_id|_ga|_gl|_hs(enc|mi))$/i;

const without = (address: URL, names: RegExp): string =>
  [...address.searchParams.keys()]
    .filter((name) => names.test(name))
    .reduce((rest, name) => addressWith(rest, name), address.href);

/** A visitor's own address may hold their name or a token, so what the page says of itself comes first. */
function pageToShare({ shareUrl, ownerDocument }: Element & { shareUrl?: string }): string {
  if (shareUrl) return shareUrl;
  const own = new URL(ownerDocument.URL);
  const canonical = ownerDocument.querySelector<HTMLLinkElement>('link[rel~="canonical" i]');
  // An empty `href`, or only a fragment, gives the visitor's address again.
  const isGiven = /^\s*[^\s#]/.test(canonical?.getAttribute('href') ?? '');
  if (isGiven && canonical!.href.startsWith(`${own.origin}/`)) return canonical!.href;
  own.username = own.password = '';
  return without(own, TRACKING);
}

/** The address to give to others, with this one of our parameters and no other. */
export const shareableAddress = (
  host: Element & { shareUrl?: string },
  name: string,
  value?: string,
): string => addressWith(without(new URL(pageToShare(host)), OURS), name, value);

/** What the game is called in a message. */
export const shareNameOf = ({ shareName }: { shareName?: string }, words: Words): string =>
  shareName ?? words.say('gameName');

const isTakenByPage = (host: Element, { text, url }: Message): boolean =>
  !emit(host, 'share', { text, url }, { cancelable: true });

async function toClipboard({ text, url }: Message): Promise<Way> {
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return 'copied';
  } catch {
    return 'byHand';
  }
}

/** Offers a message to the page, then to the share sheet, then to the clipboard. */
export async function share(host: Element, message: Message): Promise<Way> {
  if (isTakenByPage(host, message)) return 'shared';
  try {
    await navigator.share(message);
    return 'shared';
  } catch (error) {
    // Closing the sheet is an answer, and so is a second press while it is open.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'shared';
  }
  return toClipboard(message);
}

/** The same with no share sheet, which on a desktop may have no way to copy. */
export const copy = async (host: Element, message: Message): Promise<Way> =>
  isTakenByPage(host, message) ? 'shared' : toClipboard(message);
