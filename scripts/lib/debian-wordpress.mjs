import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE } from './project.mjs';

/** WordPress, a block theme, a classic theme, its translations, and the packages that its files link to. */
const PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'wordpress-theme-twentytwentyone',
  'wordpress-l10n',
  'libjs-cropper',
  'libjs-underscore',
  'php-getid3',
];

/** They lead to files in /etc that a machine may lack, and serve only Apache and outgoing requests. */
const SYSTEM_LINKS = ['.htaccess', 'wp-includes/certificates/ca-bundle.crt'];

const UNPACKED = join(CACHE, 'wordpress');

/** The packages are only unpacked, because installing WordPress would bring a web server and start it. */
function unpack() {
  console.log(`Unpacking into ${UNPACKED}: ${PACKAGES.join(' ')}`);
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(`${UNPACKED}-`);
  try {
    execFileSync('apt-get', ['download', ...PACKAGES], { cwd, stdio: 'pipe' });
    for (const file of readdirSync(cwd)) execFileSync('dpkg-deb', ['--extract', file, 'root'], { cwd });
    for (const link of SYSTEM_LINKS) rmSync(join(cwd, 'root/usr/share/wordpress', link));
    renameSync(join(cwd, 'root'), UNPACKED);
  } catch (error) {
    // Another test may have finished first.
    if (!existsSync(UNPACKED)) throw error;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Copies Debian's WordPress to a new folder. The first call fetches it into the cache. */
export function copyWordPress(folder) {
  if (!existsSync(UNPACKED)) unpack();
  execFileSync('cp', ['-rL', join(UNPACKED, 'usr/share/wordpress'), folder]);
}
