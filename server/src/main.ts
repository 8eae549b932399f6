#!/usr/bin/env node
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { COMMANDS, usageOf } from './commands/commands.js';
import { HELP } from './commands/help.js';
import { causeOf, logError } from './log.js';
import { readSettings } from './settings.js';

const OPTIONS = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const;

function printAndExit(text: string): never {
  console.log(text);
  process.exit(0);
}

/** This file runs from `dist/server/src`. */
const version = () =>
  (createRequire(import.meta.url)('../../../package.json') as { version: string }).version;

function readCommandLine() {
  try {
    const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
    if (values.help) printAndExit(HELP);
    if (values.version) printAndExit(version());
    const [name = 'serve', ...words] = positionals;
    const command = COMMANDS.find((each) => each.name === name);
    if (!command) throw new Error(`There is no command "${name}".`);
    if (words.length !== command.takes.length || words.includes(''))
      throw new Error(`Usage: generala-server ${usageOf(command)}`);
    return { command, words };
  } catch (error) {
    console.error(`${causeOf(error)}\nRun generala-server --help for the commands and settings.`);
    process.exit(2);
  }
}

const { command, words } = readCommandLine();
try {
  const { run } = await command.load();
  console.log(await run(readSettings(process.env), ...words));
} catch (error) {
  logError(command.failure, error);
  process.exitCode = 1;
}
