import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { inProject, SERVER_MAIN } from './project.mjs';

/**
 * Runs a program that prints its address, in the line `greeting`. `output` and `errors` gather its lines, and `stop`
 * gives how it ended.
 */
export async function startProgram([program, ...words], options) {
  const child = spawn(program, words, options);
  const ended = once(child, 'close');
  const [output, errors] = [[], []];
  child.stderr.setEncoding('utf8').on('data', (text) => errors.push(...text.trimEnd().split('\n')));
  const killAtExit = () => child.kill('SIGKILL');
  process.on('exit', killAtExit);
  void ended.then(() => process.off('exit', killAtExit));

  const [greeting, url] = await new Promise((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output.push(...text.trimEnd().split('\n'));
      const found = /^.*?(http:\/\/\S+).*/m.exec(text);
      if (found) resolve(found);
    });
    void ended.then(([code]) => reject(new Error(`It ended with ${code}: ${errors.join('\n')}`)));
  });
  return {
    url,
    greeting,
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

const onlyWith = (settings) => ({ PATH: process.env.PATH, ...settings });

/** The same for a script, with no settings but these. */
export const startProcess = (script, settings) =>
  startProgram([process.execPath, script], { env: onlyWith(settings) });

/** Runs a command of the built room server to its end. */
export const runServerCommand = (words, settings, options) =>
  new Promise((resolve) => {
    const all = { env: onlyWith(settings), ...options };
    execFile(process.execPath, [inProject(SERVER_MAIN), ...words], all, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });

/** The built room server, on a free port of loopback unless `settings` name one. */
export const startRoomServer = (settings) => startProcess(inProject(SERVER_MAIN), { PORT: '0', ...settings });
