import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, requireProgram } from '../../../scripts/lib/programs.mjs';
import { inProject } from '../../../scripts/lib/project.mjs';
import { until } from './until.js';

const [, FROM_THE_MANUAL] = /^```nginx\n(.*?)^```/ms.exec(readFileSync(inProject('docs/proxy.md'), 'utf8'));

/** The manual's lines, for the room server at `url`. */
export const manualsLines = (url) =>
  FROM_THE_MANUAL.replace('http://127.0.0.1:8787', url).replace('/var/log/nginx/', '');

/** Runs an nginx with these lines in its `server` block, until the test ends. `logs` gives all that it has logged. */
export async function startNginx(t, lines) {
  const folder = mkdtempSync(join(tmpdir(), 'generala-nginx-'));
  const port = await freePort();
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log error.log info; events {}
    http { access_log access.log; ${temporary.join(' ')} server { listen 127.0.0.1:${port}; ${lines} } }`,
  );
  const nginx = spawn(requireProgram('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    stdio: 'inherit',
  });
  t.after(async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    rmSync(folder, { recursive: true });
  });
  await until(() => existsSync(join(folder, 'nginx.pid')));
  return {
    url: `http://127.0.0.1:${port}`,
    logs: () => ['access.log', 'error.log'].map((file) => readFileSync(join(folder, file), 'utf8')).join(''),
  };
}
