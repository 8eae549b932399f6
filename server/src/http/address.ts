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

/** Who is asking, for the limits. A visitor can write all of `X-Forwarded-For` but what the proxy adds last. */
export function addressOf({ headers, socket }: IncomingMessage, trustsProxy: boolean): string {
  const forwarded = trustsProxy ? String(headers['x-forwarded-for']).split(',').at(-1)!.trim() : '';
  const address = (isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '')).replace(
    /^::ffff:(?=\d+\.)/i,
    '',
  );
  return isIPv6(address) ? networkOf(address.split('%')[0]) : address;
}
