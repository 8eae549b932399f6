import type { Settings } from '../settings.js';

interface Command {
  name: string;
  /** What each word after the name is. */
  takes: string[];
  does: string;
  /** What stands before the cause of an error. */
  failure: string;
  /** `run` gives what to print. */
  load(): Promise<{ run: (settings: Settings, ...words: string[]) => Promise<string> }>;
}

export const COMMANDS: Command[] = [
  {
    name: 'serve',
    takes: [],
    does: 'Serves rooms and the ranked game. It is the default',
    failure: 'cannot start',
    load: () => import('./serve.js'),
  },
  {
    name: 'backup',
    takes: ['file'],
    does: 'Copies the SQLite database to a new file, even while it is served',
    failure: 'cannot back up',
    load: () => import('./backup.js'),
  },
  {
    name: 'restore',
    takes: ['file'],
    does: 'Puts a backup in place, with the server stopped. Keeps the old file',
    failure: 'cannot restore',
    load: () => import('./restore.js'),
  },
  {
    name: 'hide',
    takes: ['player'],
    does: 'Takes a player out of the public rankings',
    failure: 'cannot hide',
    load: async () => ({ run: (await import('./players.js')).hide }),
  },
  {
    name: 'unhide',
    takes: ['player'],
    does: 'Puts a hidden player back',
    failure: 'cannot unhide',
    load: async () => ({ run: (await import('./players.js')).unhide }),
  },
  {
    name: 'forget',
    takes: ['player'],
    does: 'Erases what is stored about a player',
    failure: 'cannot forget',
    load: async () => ({ run: (await import('./players.js')).forget }),
  },
];

export const usageOf = ({ name, takes }: Command): string =>
  [name, ...takes.map((word) => `<${word}>`)].join(' ');
