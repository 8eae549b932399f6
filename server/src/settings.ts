import { check, isWhole } from '../../src/core/check.js';

export interface Settings {
  host: string;
  port: number;
  database: { kind: 'sqlite'; path: string } | { kind: 'postgres'; url: string };
  servesOrigin: (origin: string) => boolean;
  /** Requests a minute from one address. 0 lifts every limit by address. */
  rateLimit: number;
  trustsProxy: boolean;
  /** Milliseconds before each step of a computer, so that people can follow it. */
  computerPause: number;
}

type Environment = Record<string, string | undefined>;

function wholeNumber(env: Environment, name: string, fallback: number, max: number): number {
  const text = env[name]?.trim();
  if (!text) return fallback;
  check(/^\d+$/.test(text) && isWhole(Number(text), 0, max), name, text, `a whole number from 0 to ${max}`);
  return Number(text);
}

function isOn(env: Environment, name: string): boolean {
  const word = env[name]?.trim().toLowerCase() ?? '';
  const means = (...words: string[]) => words.includes(word);
  check(means('', '0', 'off', 'no', 'false', '1', 'on', 'yes', 'true'), name, word, 'on or off');
  return means('1', 'on', 'yes', 'true');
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
  const entries = list.split(',').flatMap((entry) => entry.trim() || []);
  if (!entries.length) return isOnThisComputer;
  if (entries.includes('*')) return () => true;
  const origins = entries.map((entry) => {
    const isSite = /^https?:\/\/[^*]+$/i.test(entry) && URL.canParse(entry);
    check(isSite, 'each of ORIGINS', entry, 'a site such as https://example.com, or *');
    return new URL(entry).origin;
  });
  return (origin) => origins.includes(origin);
}

/** Throws, naming the variable, if one makes no sense. */
export const readSettings = (env: Environment): Settings => ({
  host: env.HOST?.trim() || '127.0.0.1',
  port: wholeNumber(env, 'PORT', 8787, 65_535),
  database: databaseAt(env.DATABASE_URL?.trim() || 'file:generala.db'),
  servesOrigin: originsIn(env.ORIGINS ?? ''),
  rateLimit: wholeNumber(env, 'RATE_LIMIT', 1200, 1e9),
  trustsProxy: isOn(env, 'TRUST_PROXY'),
  computerPause: wholeNumber(env, 'COMPUTER_PAUSE', 800, 10_000),
});
