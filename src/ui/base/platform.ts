/** Why the widget cannot run on this page, if a script there has broken what it and its libraries stand on. */
export function platformFault(): string | undefined {
  if (Array.from(new Set([1]), (number) => number + 1)[0] === 2) return undefined;
  return 'another script on this page has replaced Array.from with one that does not work. Remove it, or embed the game with an iframe: see embed.html';
}
