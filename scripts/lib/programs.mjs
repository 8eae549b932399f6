import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { installDebianPackages, onPath } from './browsers.mjs';

/** Debian keeps PostgreSQL's own programs off the path, in a folder for each version. */
const inDebiansPostgres = (name) =>
  (existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [])
    .map((version) => `/usr/lib/postgresql/${version}/bin/${name}`)
    .find(existsSync);

const PROGRAMS = {
  postgres: { packageName: 'postgresql', find: () => onPath('pg_ctl') ?? inDebiansPostgres('pg_ctl') },
  nginx: { packageName: 'nginx-light', find: () => onPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync) },
  systemd: { packageName: 'systemd', find: () => onPath('systemd-analyze') },
};

/** The path of `pg_ctl`, `nginx` or `systemd-analyze`, if it is installed. */
export const findProgram = (name) => PROGRAMS[name].find();

/** Installs it if it is missing and we can; else says how and stops. */
export function requireProgram(name) {
  const { packageName, find } = PROGRAMS[name];
  if (!find()) installDebianPackages([packageName]);
  if (find()) return find();
  console.error(
    `No ${name} was found. Put it on the path, or run:\n\n  sudo apt-get install ${packageName}\n`,
  );
  process.exit(1);
}

/** A port of loopback, for a program that cannot choose one itself. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
