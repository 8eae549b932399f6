import { emit } from './events.js';

export interface Message {
  text: string;
  url: string;
}

/** Offers a message to the page, then to the share sheet, then to the clipboard. `byHand` if none would take it. */
export async function share(host: Element, { text, url }: Message): Promise<'shared' | 'copied' | 'byHand'> {
  if (!emit(host, 'share', { text, url }, { cancelable: true })) return 'shared';
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    // Closing the sheet is an answer, and so is a second press while it is open.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'shared';
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    return 'copied';
  } catch {
    return 'byHand';
  }
}
