import { closeSync, existsSync, fsyncSync, mkdtempSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

export function flush(path: string, mode = 'r+'): void {
  const file = openSync(path, mode);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Gives a draft its name, in one step that outlasts a loss of power. */
export function putInPlace(draft: string, path: string): void {
  renameSync(draft, path);
  // Windows cannot flush a folder.
  if (process.platform !== 'win32') flush(dirname(path), 'r');
}

/**
 * Lends `work` an empty private file on the same disk as `path`, and then removes whatever is left of it. A signal
 * waits for that, so that no half-written copy of the secrets stays behind.
 */
export async function withDraft<Result>(
  path: string,
  work: (draft: string) => Promise<Result>,
): Promise<Result> {
  if (!existsSync(dirname(path))) throw new Error(`there is no folder ${dirname(path)}`);
  for (const signal of SIGNALS) process.on(signal, () => {});
  const folder = mkdtempSync(`${path}.draft-`);
  try {
    const draft = join(folder, 'draft');
    closeSync(openSync(draft, 'wx', 0o600));
    return await work(draft);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
