import { sql } from 'kysely';
import { existsSync, lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { causeOf } from '../log.js';
import type { Settings } from '../settings.js';
import { checkIsOurs, withFile } from '../store/sqlite-file.js';
import { flush, putInPlace, withDraft } from './draft.js';

function checkIsFree(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) throw new Error(`${path} exists already. Name a new file`);
}

export async function run({ database }: Settings, file: string): Promise<string> {
  if (database.kind === 'postgres')
    throw new Error(
      "this command is for SQLite. On PostgreSQL use pg_dump --format=custom --table='generala_*'",
    );
  const [path, backup] = [resolve(database.path), resolve(file)];
  if (!existsSync(path))
    throw new Error(`there is no database at ${path}. Set DATABASE_URL as the server has it`);
  checkIsFree(backup);

  await withDraft(backup, async (draft) => {
    await withFile(path, async (db) => {
      await checkIsOurs(db);
      // It reads one moment's state, whereas SQLite's backup starts again whenever the server writes.
      await sql`vacuum stored into ${draft}`.execute(db);
    }).catch((cause) => {
      throw new Error(`copying ${path} to ${backup}: ${causeOf(cause)}`, { cause });
    });
    flush(draft);
    checkIsFree(backup);
    putInPlace(draft, backup);
  });
  return `Backed up ${path} to ${backup}`;
}
