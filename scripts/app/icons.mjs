import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { readFileSync } from 'node:fs';

await initWasm(readFileSync(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));

const PIPS = [
  [-1, -1],
  [1, -1],
  [0, 0],
  [-1, 1],
  [1, 1],
]
  .map(([x, y]) => `<circle cx="${x * 13}" cy="${y * 13}" r="5"/>`)
  .join('');

const face = (more = '') => `<rect x="-26" y="-26" width="52" height="52" rx="11" ${more}/>`;

const svg = (content) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">${content}</svg>`;

/** A die on baize. At the scale 1 it is inside the circle that any mask leaves. */
const onBaize = (corner, scale) =>
  svg(`<radialGradient id="baize"><stop stop-color="#267a57"/><stop offset="1" stop-color="#174a35"/></radialGradient>
    <rect x="-50" y="-50" width="100" height="100" rx="${corner}" fill="url(#baize)"/>
    <g transform="scale(${scale}) rotate(-12)">
      ${face('fill="#cdbf98" transform="translate(0 3)"')}${face('fill="#fcf6e6"')}<g fill="#221d16">${PIPS}</g>
    </g>`);

/** Android's status bar uses only its outline. */
const BADGE = svg(`<mask id="pips">${face('fill="#fff"')}${PIPS}</mask>
  <g transform="scale(1.6)">${face('fill="#fff" mask="url(#pips)"')}</g>`);

const png = (picture, width) =>
  new Resvg(picture, { fitTo: { mode: 'width', value: width } }).render().asPng();

/** The app's icons, by file name. */
export const drawIcons = () => ({
  'icon-192.png': png(onBaize(22, 1.15), 192),
  'icon-512.png': png(onBaize(22, 1.15), 512),
  'icon-maskable.png': png(onBaize(0, 1), 512),
  'icon-apple.png': png(onBaize(0, 1.1), 180),
  'icon-badge.png': png(BADGE, 96),
});
