import { sql } from 'kysely';
import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  linkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { causeOf } from '../log.js';
import type { Settings } from '../settings.js';
import type { Queries } from '../store/database.js';
import { checkIsOurs, checkpointAlone, isDamage, withFile } from '../store/sqlite-file.js';
import { flush, putInPlace, withDraft } from './draft.js';

/** Files beside a database that hold part of it. Beside any other database they corrupt it. */
const JOURNALS = ['-wal', '-journal'];

/** The checks run on this copy, so the backup is only ever read. */
function copyWithJournals(backup: string, draft: string): void {
  for (const end of ['', ...JOURNALS].filter((each) => existsSync(backup + each))) {
    copyFileSync(backup + end, draft + end);
    chmodSync(draft + end, 0o600);
  }
}

/** Gives the number of rooms. */
async function checkIsWhole(db: Queries): Promise<number> {
  const { rows } = await sql<{ integrity_check: string }>`pragma stored.integrity_check(1)`.execute(db);
  if (rows[0].integrity_check !== 'ok') throw new Error(`it is damaged: ${rows[0].integrity_check}`);
  const table = sql.table(await checkIsOurs(db));
  const counting = sql<{ rooms: number; readable: number }>`
    select count(*) as rooms, total(json_valid(state)) as readable from ${table}`;
  const [{ rooms, readable }] = (await counting.execute(db)).rows;
  if (readable < rooms) throw new Error(`it is damaged: ${rooms - readable} of its rooms cannot be read`);
  // The one file is then the whole database.
  await sql`pragma stored.journal_mode = delete`.execute(db);
  return rooms;
}

/** Root may restore for the server's user, who owns the old file or else the folder. */
function giveToOwner(draft: string, path: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(existsSync(path) ? path : dirname(path));
  chownSync(draft, uid, gid);
}

/** Gives the name that the old database is kept under, if there was one. It never leaves `path` without a file. */
function keepOld(path: string): string | undefined {
  // SQLite would delete the journals of an empty file.
  if (statSync(path, { throwIfNoEntry: false })?.size) checkpointAlone(path);
  const kept = `${path}.replaced-${new Date().toISOString().replace(/[-:.]/g, '')}`;
  const hasOld = existsSync(path);
  if (hasOld) linkSync(path, kept);
  for (const end of JOURNALS) if (existsSync(path + end)) renameSync(path + end, kept + end);
  rmSync(`${path}-shm`, { force: true });
  return hasOld ? kept : undefined;
}

export async function run({ database }: Settings, file: string): Promise<string> {
  if (database.kind === 'postgres')
    throw new Error(
      'this command is for SQLite. On PostgreSQL use pg_restore --clean --if-exists --single-transaction',
    );
  // A symbolic link stays, and the file that it names is replaced.
  const path = existsSync(database.path) ? realpathSync(database.path) : resolve(database.path);
  const backup = resolve(file);
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) throw new Error(`there is no file ${backup}`);

  return withDraft(path, async (draft) => {
    copyWithJournals(backup, draft);
    const rooms = await withFile(draft, checkIsWhole).catch((cause) => {
      throw new Error(`${backup}: ${isDamage(cause) ? 'it is damaged: ' : ''}${causeOf(cause)}`, { cause });
    });
    giveToOwner(draft, path);
    flush(draft);
    const kept = keepOld(path);
    putInPlace(draft, path);
    const old = kept ? `What it replaced is kept as ${kept}` : 'There was no database there before.';
    return `Restored ${rooms} ${rooms === 1 ? 'room' : 'rooms'} from ${backup} to ${path}\n${old}`;
  });
}
