export interface Message {
  text: string;
  url: string;
}

/** Hands a message to the share sheet, or else to the clipboard. `byHand` if neither would take it. */
export async function send({ text, url }: Message): Promise<'shared' | 'copied' | 'byHand'> {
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
