/** Thinking runs on the page's own thread, because strict pages refuse workers. This is its longest stretch. */
const SLICE_MS = 5;

let sliceEnd = 0;

export const sliceIsOver = (): boolean => performance.now() > sliceEnd;

/** Lets the page run, then starts a new slice. A message, unlike a timer, is neither clamped nor throttled. */
export async function nextSlice(signal?: AbortSignal): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  signal?.throwIfAborted();
  sliceEnd = performance.now() + SLICE_MS;
}
