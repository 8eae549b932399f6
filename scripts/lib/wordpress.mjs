import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { pluginZip } from '../wordpress/plugin.mjs';
import { copyWordPress } from './debian-wordpress.mjs';
import { freePort, requireProgram } from './programs.mjs';

/** Of every user. The first is `admin`. */
export const PASSWORD = 'generala';

const run = promisify(execFile);

/** Debian keeps `mariadbd` off an ordinary user's path. */
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };

/** Starts a server, waits until it logs that it is ready, and gives a way to stop it. */
async function startServer([program, ...options], ready) {
  const child = spawn(program, options, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  const ended = once(child, 'close');
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  child.on('close', () => process.off('exit', kill));
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => ready.test((log = log.slice(-2000) + text)) && resolve());
    ended.then(() => reject(new Error(`${program} ended: ${log}`)), reject);
  });
  return async () => {
    kill();
    await ended;
  };
}

async function startMariaDb(folder, socket) {
  const options = [
    '--no-defaults',
    `--datadir=${folder}`,
    `--user=${userInfo().username}`,
    '--innodb-log-file-size=8M',
  ];
  await run('mariadb-install-db', [...options, '--auth-root-authentication-method=normal'], { env });
  return startServer(
    ['mariadbd', ...options, '--skip-networking', `--socket=${socket}`],
    /ready for connections/,
  );
}

/** `test` is the empty database that a new MariaDB has. */
const configuration = ({ socket, home, log }) => `<?php
  define('DB_HOST', 'localhost:${socket}');
  define('DB_NAME', 'test');
  define('DB_USER', 'root');
  define('DB_PASSWORD', '');
  define('DB_CHARSET', 'utf8mb4');
  define('WP_HOME', '${home}');
  define('WP_SITEURL', '${home}');
  define('WP_HTTP_BLOCK_EXTERNAL', true);
  define('DISABLE_WP_CRON', true);
  define('FS_METHOD', 'direct');
  define('WP_DEBUG', true);
  define('WP_DEBUG_DISPLAY', false);
  define('WP_DEBUG_LOG', '${log}');
  $table_prefix = 'wp_';
  require ABSPATH . 'wp-settings.php';`;

/** With no mail and no avatars, which would leave the machine. */
const INSTALL_SITE = `
  add_filter('pre_wp_mail', '__return_true');
  require_once ABSPATH . 'wp-admin/includes/upgrade.php';
  wp_install('Club', 'admin', 'admin@example.com', false, '', $input);
  update_option('show_avatars', 0);`;

/** What Upload Plugin and Activate do. */
const INSTALL_PLUGIN = `
  require_once ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
  $upgrader = new Plugin_Upgrader(new Automatic_Upgrader_Skin());
  if ($upgrader->install($input) !== true) throw new Exception(implode(' ', $upgrader->skin->get_upgrade_messages()));
  if ($error = activate_plugin($upgrader->plugin_info())) throw new Exception($error->get_error_message());`;

/** Starts Debian's WordPress on loopback, with a MariaDB of its own, and installs the plugin's zip in it. */
export async function startWordPress() {
  requireProgram('wordpress');
  const folder = mkdtempSync(join(tmpdir(), 'generala-wordpress-'));
  const [site, socket, log, zip] = ['site', 'socket', 'log', 'generala.zip'].map((name) =>
    join(folder, name),
  );
  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}`;

  /** Runs PHP in the site, with `input` as `$input`, and gives what it returns. */
  async function php(code, input = null, prelude = '') {
    const script = `${prelude}
      $_SERVER['HTTP_HOST'] = '${host}';
      require '${site}/wp-load.php';
      require_once ABSPATH . 'wp-admin/includes/admin.php';
      echo json_encode((function ($input) { ${code} })(json_decode($argv[1], true)));`;
    return JSON.parse((await run('php', ['-r', script, '--', JSON.stringify(input)])).stdout);
  }

  const servers = [];
  async function stop() {
    await Promise.all(servers.map((stopServer) => stopServer()));
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    copyWordPress(site);
    writeFileSync(join(site, 'wp-config.php'), configuration({ socket, home: url, log }));
    writeFileSync(zip, pluginZip());
    servers.push(await startMariaDb(join(folder, 'data'), socket));
    await php(INSTALL_SITE, PASSWORD, "define('WP_INSTALLING', true);");
    await php(INSTALL_PLUGIN, zip);
    servers.push(await startServer(['php', '-S', host, '-t', site], /started/));
  } catch (error) {
    await stop();
    throw error;
  }

  return {
    url,
    php,
    /** Publishes a post as a user, whose rights decide what WordPress keeps of it, and gives its address. */
    publish: (content, user = 'admin') =>
      php(
        `wp_set_current_user(get_user_by('login', $input['user'])->ID);
        $post = ['post_title' => 'A post', 'post_content' => $input['content'], 'post_status' => 'publish'];
        return get_permalink(wp_insert_post(wp_slash($post)));`,
        { content, user },
      ),
    /** PHP's errors, warnings and notices so far. */
    log: () => (existsSync(log) ? readFileSync(log, 'utf8').split('\n') : []),
    stop,
  };
}
