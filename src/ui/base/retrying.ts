import { messageOf } from '../../core/check.js';

/**
 * Makes an `import()` worth calling again after it failed. Chromium remembers the failure for as long as the page
 * lives, but names the address in its error, and the same file with a query added is asked for afresh.
 */
export function retrying<Module>(load: () => Promise<Module>, folder: URL): () => Promise<Module> {
  let address: string | undefined;
  let failures = 0;
  return async () => {
    try {
      return await (address ? (import(`${address}?try=${failures}`) as Promise<Module>) : load());
    } catch (error) {
      const named = /\w+:\/\/[^\s?]+\.js/.exec(messageOf(error))?.[0];
      if (named?.startsWith(folder.href)) address = named;
      failures++;
      throw error;
    }
  };
}
