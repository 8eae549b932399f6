import { execFile, execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, requireProgram } from './programs.mjs';

/** PostgreSQL will not run as root. */
export function postgresOwner() {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'])));
  return { uid, gid };
}

/** Starts a PostgreSQL of its own, on loopback and in a new folder. */
export async function startPostgres() {
  const program = requireProgram('postgres');
  const folder = mkdtempSync(join(tmpdir(), 'generala-postgres-'));
  const options = { ...postgresOwner(), cwd: folder };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const port = await freePort();
  const control = (...words) => promisify(execFile)(program, ['-D', 'data', ...words], options);
  const start = () => control('start', '-l', 'log', '-o', `-p ${port} -h 127.0.0.1 -k ${folder}`);
  await control('initdb', '-o', '--auth=trust --username=generala --encoding=UTF8 --no-locale --no-sync');
  await start();
  return {
    url: `postgres://generala@127.0.0.1:${port}/postgres`,
    /** Where its files are, and where relative paths in its settings start. */
    dataFolder: join(folder, 'data'),
    start,
    /** `immediate` is a crash. */
    stop: (mode = 'fast') => control('stop', '-m', mode),
    async remove() {
      await this.stop('immediate').catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
