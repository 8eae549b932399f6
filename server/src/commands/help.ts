import { COMMANDS, usageOf } from './commands.js';

const OPTIONS = [
  ['-h, --help', 'Prints this'],
  ['-v, --version', 'Prints the version'],
];

const SETTINGS = [
  ['HOST', 'The address to listen on (127.0.0.1)'],
  ['PORT', 'The port to listen on (8787)'],
  ['DATABASE_URL', 'file: and a path, or a postgres:// address (file:generala.db)'],
  ['ORIGINS', 'The other sites that may use it, or * for any (pages on this computer)'],
  ['TRUST_PROXY', 'on behind a proxy, or the number of proxies (off)'],
  ['RATE_LIMIT', 'Requests a minute from one address or player, or 0 for no limits (1200)'],
  ['METRICS_PORT', 'The port that serves /metrics (none)'],
  ['COMPUTER_PAUSE', 'Milliseconds before each step of a computer (800)'],
  ['USER_SECRET', "What the site signs its users' tokens with, 32 characters or more (none)"],
  ['GUESTS', 'off lets only signed-in visitors play the ranked game (on)'],
  ['PUSH_HOSTS', "The hosts that notifications may go to, or off (the browsers' push services)"],
  ['DAILY_TIME_ZONE', "Whose midnight ends the ranked game's day (UTC)"],
  ['DAILY_RULES', "The ranked game's preset, or its rules as JSON (argentine)"],
];

const section = (title: string, rows: string[][]): string =>
  [title, ...rows.map(([name, meaning]) => `  ${name.padEnd(16)} ${meaning}`)].join('\n');

export const HELP = [
  'Usage: generala-server [command]',
  section(
    'Commands:',
    COMMANDS.map((command) => [usageOf(command), command.does]),
  ),
  'A <player> is an id from a ranking, or user: and the id that your site has for them.',
  section('Options:', OPTIONS),
  section('Settings are environment variables (with their defaults):', SETTINGS),
].join('\n\n');
