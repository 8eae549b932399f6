import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { installDebianPackages, onPath } from './browsers.mjs';

/** Debian keeps PostgreSQL's own programs off the path, in a folder for each version. */
const inDebiansPostgres = (name) =>
  (existsSync('/usr/lib/postgresql') ? readdirSync('/usr/lib/postgresql') : [])
    .map((version) => `/usr/lib/postgresql/${version}/bin/${name}`)
    .find(existsSync);

const findPhpForWordPress = () =>
  ['phpcs', 'mariadb', 'mariadb-install-db'].every(onPath) &&
  spawnSync('php', ['--ri', 'mysqli']).status === 0 &&
  onPath('php');

const PROGRAMS = {
  // What WordPress runs on. These packages bring no web server, and no service that starts a database.
  wordpress: {
    packageName: 'php-cli php-mysql php-codesniffer mariadb-server-core mariadb-client-core',
    find: findPhpForWordPress,
  },
  postgres: { packageName: 'postgresql', find: () => onPath('pg_ctl') ?? inDebiansPostgres('pg_ctl') },
  nginx: { packageName: 'nginx-light', find: () => onPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync) },
  systemd: { packageName: 'systemd', find: () => onPath('systemd-analyze') },
  promtool: { packageName: 'prometheus', find: () => onPath('promtool') },
};

/** The path of one of `PROGRAMS`, if it is installed. */
export const findProgram = (name) => PROGRAMS[name].find();

/** Installs it if it is missing and we can; else says how and stops. */
export function requireProgram(name) {
  const { packageName, find } = PROGRAMS[name];
  if (!find()) installDebianPackages(packageName.split(' '));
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
