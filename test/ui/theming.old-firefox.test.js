import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostPage } from '../../scripts/lib/chromium.mjs';
import { launchOldFirefox } from '../../scripts/lib/old-firefox.mjs';
import { inProject, ROOT } from '../../scripts/lib/project.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { measureColours, partOf, showEverySurface } from '../support/page/colours.js';

/** The first version of each row in the manual's table, and 128, whose relative colours refuse `light-dark()`. */
const BUILDS = [
  // With this switched off it also stands in for Safari 16.
  { version: '115.0', preferences: { 'layout.css.contain-intrinsic-size.enabled': false } },
  { version: '120.0', hasDark: true },
  { version: '128.0esr', hasDark: true },
  { version: '133.0', hasDark: true, derivesInks: true },
];

const GAME = '<generala-game opponent="none" pace="instant" persist="false"></generala-game>';

/** Each is as light as its default is dark, or the other way round. */
const INVERTED = { table: '#e8f0d8', paper: '#1d2230', accent: '#402060', die: '#17141f' };
const INVERTED_INKS = { 'table-ink': '#111111', ink: '#ffffff', 'accent-ink': '#ffffff', pip: '#ffffff' };

function styleOf(properties) {
  const declarations = Object.entries(properties).map(([name, value]) => `--generala-${name}: ${value};`);
  return `<style>generala-game { ${declarations.join(' ')} }</style>`;
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const everySurface = (colour) => mapValues(INVERTED, () => colour);

const hexesOf = (surfaces) => mapValues(surfaces, ({ hex }) => hex);

const [, MANUALS_EXAMPLE] = readFileSync(inProject('docs/theming.md'), 'utf8').match(/```css([^`]+)```/);

const LOOKS_WITH_A_DARK_SIDE = {
  'the default look': '',
  "the manual's example": `<style>${MANUALS_EXAMPLE}</style>`,
  ...Object.fromEntries(
    readdirSync(inProject('themes')).map((file) => [
      file,
      `<link rel="stylesheet" href="/themes/${file}" />`,
    ]),
  ),
};

for (const { version, preferences, hasDark = false, derivesInks } of BUILDS) {
  describe(`Firefox ${version}`, () => {
    let firefox, server;

    before(async () => {
      firefox = await launchOldFirefox(version, preferences);
      server = await serve(ROOT);
    });
    after(async () => {
      server?.close();
      await firefox?.close();
    });

    function host(body) {
      const path = `/page-${server.pages.size}.html`;
      server.pages.set(path, hostPage(body));
      return firefox.visit(server.url + path);
    }

    /** Fails on any text or pips under that ratio, and returns the surfaces in light and in dark. */
    async function checkContrast(styles, least = 4.5) {
      await host(styles + GAME);
      await firefox.evaluate(showEverySurface);
      const sides = {};
      for (const scheme of ['light', 'dark']) {
        const { surfaces, contrasts } = await firefox.evaluate(measureColours, scheme);
        const measured = contrasts.map(([text]) => text);
        for (const text of ['Round 2 of 11', 'Fours', '12', 'Roll', 'How to play', 'pips']) {
          assert.ok(measured.includes(text), `"${text}" is on show`);
        }
        const faint = contrasts.filter(([, contrast]) => contrast < least);
        assert.equal(faint.length, 0, `faint in ${scheme}: ${JSON.stringify(faint.slice(0, 5))}`);
        sides[scheme] = surfaces;
      }
      return sides;
    }

    test('a turn is played by clicks', async () => {
      await host(GAME);
      await firefox.evaluate(() => {
        const faces = [4, 1, 1, 2, 3, 4, 4, 2, 2];
        document.querySelector('generala-game').rollDie = () => faces.shift();
      });
      for (const part of ['roll', 'die', 'roll', 'box-full']) {
        // Longer than the guard against double taps.
        await sleep(310);
        await firefox.click(await firefox.evaluate(partOf, part));
      }
      const cards = await firefox.evaluate(() => document.querySelector('generala-game').state.cards);
      assert.deepEqual(cards, [{ full: 30 }]);
    });

    for (const [look, styles] of Object.entries(LOOKS_WITH_A_DARK_SIDE)) {
      test(`${look} is legible, and ${hasDark ? 'has a dark side' : 'stays light'}`, async () => {
        const { light, dark } = await checkContrast(styles);
        assert.ok(light.paper.luminance > 0.7, `light paper is ${light.paper.hex}`);
        if (hasDark) assert.ok(dark.paper.luminance < 0.05, `dark paper is ${dark.paper.hex}`);
        else assert.deepEqual(dark, light);
      });
    }

    test('white or black surfaces set without their inks are legible', async () => {
      await checkContrast(styleOf(everySurface('#fff')));
      await checkContrast(styleOf(everySurface('#000')));
    });

    if (!derivesInks) {
      test('pure red, too vivid to be made as light as paper, has the contrast that the manual gives', async () => {
        await checkContrast(styleOf(everySurface('#f00')), 3.7);
      });
    }

    test(`surfaces set without their inks keep their ${derivesInks ? 'colour' : 'hue'}`, async () => {
      const { light } = await checkContrast(styleOf(INVERTED));
      if (derivesInks) return assert.deepEqual(hexesOf(light), INVERTED);
      const [red, green, blue] = Buffer.from(light.accent.hex.slice(1), 'hex');
      assert.ok(blue > red && red > green, `${light.accent.hex} is violet`);
    });

    test('surfaces set with their inks are drawn as set', async () => {
      const { light, dark } = await checkContrast(styleOf({ ...INVERTED, ...INVERTED_INKS }));
      assert.deepEqual([hexesOf(light), hexesOf(dark)], [INVERTED, INVERTED]);
    });

    test('a flex item is 360 px wide, or as wide as a narrower parent', async () => {
      const parents = [700, 300].map(
        (width) => `<div style="display: flex; width: ${width}px; font-size: 30px">${GAME}</div>`,
      );
      await host(parents.join(''));
      const widths = await firefox.evaluate(() =>
        [...document.querySelectorAll('generala-game')].map((game) => [game.offsetWidth, game.scrollWidth]),
      );
      assert.deepEqual(widths, [
        [360, 360],
        [300, 300],
      ]);
    });
  });
}
