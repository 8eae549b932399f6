import { messageOf } from '../../../core/check.js';
import type { Store } from '../../../storage/store.js';
import { storedGames } from '../../../storage/history/stored-games.js';
import { isAmong } from './deleted-games.js';
import type { FileOutcome } from '../props.js';
import { BackupError, LARGEST_FILE, readBackup, writeBackup } from './backup-file.js';
import { KIND_NAMES, backupOf } from './backup.js';
import { merge } from './merge.js';

/** A browser may ask where to save before it reads the file. */
const DOWNLOAD_MS = 60_000;

const REFUSALS = {
  tooLarge: 'fileTooLarge',
  cutOff: 'fileCutOff',
  foreign: 'fileForeign',
  newer: 'fileNewer',
  badTotals: 'fileBadTotals',
  badGame: 'fileBadGame',
  noSpace: 'fileNoRoom',
} as const;

function localDay(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export async function saveToFile(store: Store): Promise<FileOutcome> {
  const text = await writeBackup(await backupOf(store));
  const name = `generala-${localDay()}.json`;
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return { say: (words) => words.say('fileSaved', { name }) };
}

export async function openFile(store: Store, file: Blob): Promise<FileOutcome> {
  try {
    const backup = await readBackup(file);
    const removed = (await storedGames(store, KIND_NAMES)).filter(isAmong(backup.deleted)).length;
    const count = await merge(store, backup);
    return {
      say(words) {
        const added = words.say(count ? 'fileAdded' : 'fileKnown', { count });
        return removed ? `${added} ${words.say('fileRemoved', { count: removed })}` : added;
      },
    };
  } catch (error) {
    const detail = messageOf(error);
    if (!(error instanceof BackupError)) return { say: (words) => words.say('fileUnreadable'), detail };
    const values = { number: error.place, megabytes: LARGEST_FILE / 1e6 };
    return { say: (words) => words.say(REFUSALS[error.fault], values), detail };
  }
}
