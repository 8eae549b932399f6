import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inProject, SERVER_MAIN } from './project.mjs';

/**
 * Runs a script that prints its address, with no settings but these. `output` and `errors` gather its lines, and
 * `stop` gives how it ended.
 */
export async function startProcess(script, settings = {}) {
  const child = spawn(process.execPath, [script], { env: { PATH: process.env.PATH, ...settings } });
  const ended = once(child, 'close');
  const [output, errors] = [[], []];
  child.stderr.setEncoding('utf8').on('data', (text) => errors.push(...text.trimEnd().split('\n')));
  const killAtExit = () => child.kill('SIGKILL');
  process.on('exit', killAtExit);
  void ended.then(() => process.off('exit', killAtExit));

  const url = await new Promise((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output.push(...text.trimEnd().split('\n'));
      const [address] = /http:\/\/\S+/.exec(text) ?? [];
      if (address) resolve(address);
    });
    void ended.then(([code]) => reject(new Error(`It ended with ${code}: ${errors.join('\n')}`)));
  });
  return {
    url,
    output,
    errors,
    pid: child.pid,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      const [code] = await ended;
      return code;
    },
  };
}

/** The built room server, on a free port of loopback unless `settings` name one. */
export const startRoomServer = (settings) => startProcess(inProject(SERVER_MAIN), { PORT: '0', ...settings });
