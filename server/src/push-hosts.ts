import { check } from '../../src/core/check.js';

/** Those of Chrome, Firefox, Safari and Edge. */
const BROWSERS_SERVICES =
  'fcm.googleapis.com updates.push.services.mozilla.com *.push.apple.com *.notify.windows.com';

const THIS_COMPUTER = ['localhost', '127.0.0.1', '[::1]'];

const HOST = /^((\*\.)?[a-z\d-]+(\.[a-z\d-]+)*|\[[\da-f:]+\])(:\d+)?$/;

/** Gives a function that says whether notifications may be sent to an address, or none if they are off. */
export function pushHostsIn(list: string): ((endpoint: string) => boolean) | undefined {
  const given = list.trim().toLowerCase() || BROWSERS_SERVICES;
  if (given === 'off') return undefined;
  const entries = given.split(/[\s,;]+/).filter(Boolean);
  for (const entry of entries)
    check(HOST.test(entry), 'each of PUSH_HOSTS', entry, 'a host such as push.example.com or *.example.com');
  const isListed = (host: string) =>
    entries.some((entry) => (entry.startsWith('*.') ? host.endsWith(entry.slice(1)) : host === entry));
  return (endpoint) => {
    if (!URL.canParse(endpoint)) return false;
    const { protocol, username, password, host, hostname } = new URL(endpoint);
    const isSecure = protocol === 'https:' || (protocol === 'http:' && THIS_COMPUTER.includes(hostname));
    return isSecure && !username && !password && (isListed(host) || isListed(hostname));
  };
}
