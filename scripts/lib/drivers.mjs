import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './programs.mjs';

/** Starts a WebDriver server that ends with this process, and returns its port. */
export async function startDriver(program) {
  const port = await freePort();
  const driver = spawn(program, ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());
  driver.unref();
  for (let attempt = 0; attempt < 100; attempt++) {
    if (await fetch(`http://127.0.0.1:${port}/status`).catch(() => null)) return port;
    await sleep(100);
  }
  throw new Error(`${program} did not start.`);
}
