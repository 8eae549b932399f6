// Each of these is sent to the page as text, so it can use nothing outside itself.

export const partOf = (name, index = 0) => {
  const { shadowRoot } = document.querySelector('generala-game');
  const roots = [shadowRoot, shadowRoot.querySelector('generala-scorecard').shadowRoot];
  return roots.flatMap((root) => [...root.querySelectorAll(`[part~="${name}"]`)])[index];
};

/** Leaves the game with a written box, a held die, offers on the card and the help open. */
export async function showEverySurface() {
  const game = document.querySelector('generala-game');
  const faces = [4, 4, 4, 2, 2, 1, 2, 3, 4, 5];
  game.rollDie = () => faces.shift();
  game.roll();
  game.score('fours');
  game.roll();
  game.hold(0);
  await game.updateComplete;
  game.showPanel('help');
  await game.updateComplete;
}

/** The colours of the main surfaces, and the WCAG contrast of every text and of the pips, in one scheme. */
export async function measureColours(scheme) {
  const game = document.querySelector('generala-game');
  game.setAttribute('color-scheme', scheme);
  await game.updateComplete;
  await new Promise(requestAnimationFrame);

  // A computed colour may be in any space, and mixing is the one conversion that every version has.
  const probe = document.body.appendChild(document.createElement('i'));
  const channelsOf = (colour) => {
    if (!CSS.supports('color', colour)) throw new Error(`"${colour}" is not a colour`);
    probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
    const mixed = getComputedStyle(probe).color;
    const scale = mixed.startsWith('rgb') ? 255 : 1;
    const [red, green, blue, alpha = 1] = mixed.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
    return { rgb: [red, green, blue].map((value) => Math.min(1, Math.max(0, value / scale))), alpha };
  };
  const luminanceOf = (colour) => {
    const [red, green, blue] = channelsOf(colour).rgb.map((value) =>
      value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const backgroundOf = (element) => {
    if (!element) return 'white';
    const { backgroundColor } = getComputedStyle(element);
    if (channelsOf(backgroundColor).alpha > 0.99) return backgroundColor;
    return backgroundOf(element.parentElement ?? element.getRootNode().host);
  };
  const contrastOf = (element, property) => {
    const pair = [getComputedStyle(element)[property], backgroundOf(element)].map(luminanceOf);
    return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
  };
  const elementsIn = ({ shadowRoot }) =>
    [...(shadowRoot?.querySelectorAll('*') ?? [])].flatMap((element) => [element, ...elementsIn(element)]);
  const hasText = ({ childNodes }) =>
    [...childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  const shown = elementsIn(game).filter(
    (element) => element.getClientRects().length && !element.closest('.unseen'),
  );
  const surfaces = { table: '.frame', paper: '[part=scorecard]', accent: '.roll', die: '.face' };
  const describe = (selector) => {
    const colour = backgroundOf(shown.find((element) => element.matches(selector)));
    const bytes = channelsOf(colour).rgb.map((value) => Math.round(value * 255));
    const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
    return { hex: `#${hex}`, luminance: luminanceOf(colour) };
  };
  return {
    surfaces: Object.fromEntries(
      Object.entries(surfaces).map(([name, selector]) => [name, describe(selector)]),
    ),
    contrasts: [
      ...shown.filter(hasText).map((element) => [element.textContent.trim(), contrastOf(element, 'color')]),
      ...shown
        .filter((element) => element.matches('.face'))
        .map((face) => ['pips', contrastOf(face, 'stroke')]),
    ],
  };
}
