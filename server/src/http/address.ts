import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';

/** One household has a whole /64 of IPv6, and may use any address in it. */
function networkOf(address: string): string {
  const groupsIn = (part = '') => (part ? part.split(':') : []);
  const [head, tail] = address.split('::').map((part) => groupsIn(part));
  const zeros = tail ? Array<string>(8 - head.length - tail.length).fill('0') : [];
  const groups = [...head, ...zeros, ...(tail ?? [])].slice(0, 4);
  return groups.map((group) => parseInt(group, 16)).join(':');
}

/** Some balancers write `192.0.2.1:4711` or `[2001:db8::1]:4711`. */
const withoutPort = (entry: string): string =>
  /^\[(.+)\]/.exec(entry)?.[1] ?? entry.replace(/^([\d.]+):\d+$/, '$1');

const forwardedFor = ({ headers }: IncomingMessage): string[] =>
  headers['x-forwarded-for']?.toString().split(',') ?? [];

/** Who is asking, for the limits. A visitor can write all of `X-Forwarded-For` but what the proxies add at its end. */
export function addressOf(request: IncomingMessage, proxies: number): string {
  const [entry = ''] = proxies ? forwardedFor(request).slice(-proxies) : [];
  const forwarded = withoutPort(entry.trim());
  const given = isIP(forwarded) ? forwarded : (request.socket.remoteAddress ?? '');
  const address = given.replace(/^::ffff:(?=\d+\.)/i, '');
  return isIPv6(address) ? networkOf(address.split('%')[0]) : address;
}

/** Whether the address that is counted may be a proxy's, and so that of all visitors. */
export const mayBeProxy = (request: IncomingMessage, proxies: number): boolean =>
  forwardedFor(request).length > proxies;
