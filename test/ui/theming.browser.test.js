import { expect, fixture } from '@open-wc/testing';
import { all, boxOf, game, part, press } from '../support/browser/elements.js';

describe('theming', () => {
  const styleOf = (element, selector) => getComputedStyle(all(element, selector)[0]);

  it('takes custom properties from any ancestor', async () => {
    const properties =
      'table: rgb(1, 2, 3); paper: rgb(4, 5, 6); ink: rgb(7, 8, 9); accent: rgb(10, 11, 12); die: rgb(13, 14, 15); pip: rgb(16, 17, 18); radius: 3px; font: monospace; die-size: 41px';
    const element = (
      await fixture(
        `<div style="${properties.replace(/[\w-]+:/g, '--generala-$&')}"><generala-game></generala-game></div>`,
      )
    ).firstChild;
    await element.updateComplete;
    const [table, paper, roll, face] = ['[part=table]', '[part=scorecard]', '[part=roll]', '.face'].map(
      (selector) => styleOf(element, selector),
    );
    const colours = [
      table.backgroundColor,
      paper.backgroundColor,
      styleOf(element, '.paper').color,
      roll.backgroundColor,
      face.backgroundColor,
      face.stroke,
    ];
    expect(colours.join().match(/\d+/g).map(Number)).to.eql(
      Array.from({ length: 18 }, (_, index) => index + 1),
    );
    expect([table.borderTopLeftRadius, paper.fontFamily, boxOf(part(element, 'die')).width]).to.eql([
      '3px',
      'monospace',
      41,
    ]);
  });

  it('lets the page reach every part', async () => {
    const names =
      'table roll status scorecard log result die held box box-ones servida round cup tray button panel seat label total button-help'.split(
        ' ',
      );
    const element = await game('', '44422');
    await fixture(
      `<style>${names.map((name, index) => `generala-game::part(${name}) { --reached-${index}: yes }`).join('')}</style>`,
    );
    element.roll();
    element.hold(0);
    await element.updateComplete;
    expect(
      names.filter(
        (name, index) => !getComputedStyle(part(element, name)).getPropertyValue(`--reached-${index}`),
      ),
    ).to.eql([]);
  });

  it('follows color-scheme', async () => {
    const element = await game('color-scheme="dark"');
    await press(element, 'How to play');
    expect([
      styleOf(element, '[part=scorecard]').backgroundColor,
      styleOf(element, 'dialog').backgroundColor,
    ]).to.eql(Array(2).fill('rgb(38, 36, 31)'));
  });

  it('gives way to `hidden`', async () => {
    const element = await game();
    element.hidden = true;
    expect(boxOf(element).height).to.equal(0);
  });

  it('every button outside the card has a part of its own', async () => {
    const element = await game('setup', '44444');
    const names = new Set();
    const collect = () => all(element, '[part~=button]').forEach(({ part }) => names.add(part[1]));
    for (const name of ['Start', 'roll', 'Your record', 'Close']) {
      collect();
      await press(element, name);
    }
    const expected =
      'menu opponent drills log stats seats roll-for-first single-rules help sound full-screen new-game undo odds hint close remove-seat add-seat start play-again review clear-stats delete-game past-game save-record open-record';
    expect([...names]).to.have.members(expected.split(' ').map((name) => `button-${name}`));
  });
});
