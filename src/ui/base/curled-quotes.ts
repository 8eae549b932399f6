import type { ReactiveElement } from 'lit';
import { reportOnce } from './events.js';

// A curled quote is no quote to HTML. It stays in the value, which ends at its first space, and the other words
// become empty attributes, in lower case and without repeats. After a digit, editors write a prime.

const OPENING = /^[‘-„«»′″]/;
const CLOSING = /[‘-„«»′″]$/;

/** The quotes are the value's own if it has a space, or if the first pair closes early, as in `“Tito”,“Negra”`. */
const OWN_QUOTES = /[ \t\n]|^[“‘«][^“‘«]*[”’»][,;]./;

/** These keep their quotes, since they must match an element's `id` or what games and streaks were saved under. */
const KEYS = ['for', 'seed', 'storage-key'];

/** The words that were cut off an attribute's value, up to the closing quote. */
function wordsAfter(host: Element, attribute: string): string[] {
  const names = host.getAttributeNames();
  const following = names.slice(names.indexOf(attribute) + 1);
  const words = following.slice(0, following.findIndex((name) => CLOSING.test(name)) + 1);
  return words.some((word) => host.getAttribute(word)) ? [] : words;
}

/** An attribute's value as it was before an editor curled the quotes around it, as far as that can be known. */
export function uncurled(host: ReactiveElement, attribute: string, value: string | null): string | null {
  if (!value || !OPENING.test(value) || OWN_QUOTES.test(value)) return value;
  const isKey = KEYS.includes(attribute);
  const words = wordsAfter(host, attribute);
  if (!words.length) return !isKey && CLOSING.test(value.slice(1)) ? value.slice(1, -1) : value;
  reportOnce(
    host,
    `${attribute} was cut to ${value} because an editor curled its quotes. Type straight ones ("), in a block for code or HTML`,
  );
  // Names are likely to have had capitals, and keywords ignore them.
  const capitalised = words.map((word) => word[0].toUpperCase() + word.slice(1));
  return isKey ? null : [value, ...capitalised].join(' ').slice(1, -1);
}
