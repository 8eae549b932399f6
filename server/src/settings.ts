import { check, isWhole, within } from '../../src/core/check.js';
import { dayAt } from '../../src/core/days/day.js';
import { resolveRules, type RuleOptions, type Rules } from '../../src/core/rules/rules.js';
import { pushHostsIn } from './push-hosts.js';

export interface Settings {
  host: string;
  port: number;
  database: { kind: 'sqlite'; path: string } | { kind: 'postgres'; url: string };
  servesOrigin: (origin: string) => boolean;
  /** Requests a minute from one address or one player. 0 lifts every limit by address. */
  rateLimit: number;
  /** How many proxies in front of the server add to `X-Forwarded-For`. */
  proxies: number;
  metricsPort: number | undefined;
  /** Milliseconds before each step of a computer, so that people can follow it. */
  computerPause: number;
  /** What the site signs its users' tokens with. */
  userSecret: string | undefined;
  admitsGuests: boolean;
  /** Whether notifications may go to an address. It is missing if they are off. */
  isPushHost: ((endpoint: string) => boolean) | undefined;
  /** For the days that have yet to begin. */
  daily: { timeZone: string; rules: Rules };
}

const SHORTEST_SECRET = 32;
const ON = ['on', 'yes', 'true'];
const OFF = ['off', 'no', 'false'];

type Environment = Record<string, string | undefined>;

function wholeNumber(env: Environment, name: string, max: number): number | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  check(/^\d+$/.test(text) && isWhole(Number(text), 0, max), name, text, `a whole number from 0 to ${max}`);
  return Number(text);
}

function proxiesIn(text: string): number {
  const word = text.trim().toLowerCase();
  if (!word || OFF.includes(word)) return 0;
  if (ON.includes(word)) return 1;
  check(/^\d$/.test(word), 'TRUST_PROXY', word, 'on or off, or a number of proxies up to 9');
  return Number(word);
}

function databaseAt(url: string): Settings['database'] {
  if (/^postgres(ql)?:\/\//.test(url)) return { kind: 'postgres', url };
  const path = /^file:(?:\/\/)?(.+)/.exec(url)?.[1];
  // The address is not repeated, as it may hold a password.
  if (!path) throw new Error('DATABASE_URL must be file: and a path, or start with postgres://');
  return { kind: 'sqlite', path };
}

const isOnThisComputer = (origin: string): boolean =>
  /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(origin);

function originsIn(list: string): Settings['servesOrigin'] {
  const entries = list.split(/[\s,;]+/).filter(Boolean);
  if (!entries.length) return isOnThisComputer;
  if (entries.includes('*')) return () => true;
  const origins = entries.map((entry) => {
    const isSite = /^https?:\/\/(?!.*:\/\/)[^*]+$/i.test(entry) && URL.canParse(entry);
    check(isSite, 'each of ORIGINS', entry, 'a site such as https://example.com, or *');
    return new URL(entry).origin;
  });
  return (origin) => origins.includes(origin);
}

function guestsIn(text: string): boolean {
  const word = text.trim().toLowerCase() || 'on';
  check([...ON, ...OFF, '1', '0'].includes(word), 'GUESTS', word, 'on or off');
  return [...ON, '1'].includes(word);
}

function userSecretIn(text: string | undefined): string | undefined {
  // The secret is not repeated.
  if (text && text.length < SHORTEST_SECRET)
    throw new Error(`USER_SECRET must have at least ${SHORTEST_SECRET} characters`);
  return text || undefined;
}

function timeZoneIn(text: string): string {
  within('DAILY_TIME_ZONE must be a zone such as America/Montevideo', () => dayAt(0, text));
  return text;
}

/** A preset's name, or rules as JSON. Totals are ranked, so every box is played. */
const dailyRulesIn = (text: string): Rules =>
  within('DAILY_RULES', () => {
    const options = (text.startsWith('{') ? JSON.parse(text) : { preset: text }) as RuleOptions;
    return { ...resolveRules(options), instantWin: false, dobleWins: false };
  });

/** Throws, naming the variable, if one makes no sense. */
export const readSettings = (env: Environment): Settings => ({
  host: env.HOST?.trim() || '127.0.0.1',
  port: wholeNumber(env, 'PORT', 65_535) ?? 8787,
  database: databaseAt(env.DATABASE_URL?.trim() || 'file:generala.db'),
  servesOrigin: originsIn(env.ORIGINS ?? ''),
  rateLimit: wholeNumber(env, 'RATE_LIMIT', 1e9) ?? 1200,
  proxies: proxiesIn(env.TRUST_PROXY ?? ''),
  metricsPort: wholeNumber(env, 'METRICS_PORT', 65_535),
  computerPause: wholeNumber(env, 'COMPUTER_PAUSE', 10_000) ?? 800,
  userSecret: userSecretIn(env.USER_SECRET),
  admitsGuests: guestsIn(env.GUESTS ?? ''),
  isPushHost: pushHostsIn(env.PUSH_HOSTS ?? ''),
  daily: {
    timeZone: timeZoneIn(env.DAILY_TIME_ZONE?.trim() || 'UTC'),
    rules: dailyRulesIn(env.DAILY_RULES?.trim() || 'argentine'),
  },
});
