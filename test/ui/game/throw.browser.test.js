import { expect, oneEvent } from '@open-wc/testing';
import {
  all,
  boxOf,
  dice,
  focused,
  game,
  keyDown,
  landed,
  part,
  playTurns,
  shown,
  textOf,
  until,
} from '../../support/browser/elements.js';
import { hostPage, SCRIPT } from '../../support/browser/host-page.js';

const animationsOf = (element) => all(element, '*').flatMap((each) => each.getAnimations());

const endOf = ({ effect }) => effect.getComputedTiming().endTime;

/** The rectangle around all that is drawn of a die. */
function outlineOf(die) {
  const faces = all(die, '.face').map(boxOf);
  const most = (pick, side) => pick(...faces.map((face) => face[side]));
  return {
    left: most(Math.min, 'left'),
    right: most(Math.max, 'right'),
    top: most(Math.min, 'top'),
    bottom: most(Math.max, 'bottom'),
  };
}

/** The rounded corners leave this much of an outline empty, as a share of its width. */
const CORNER = 0.15;

function overlap(one, other) {
  const [across, down] = [
    Math.min(one.right, other.right) - Math.max(one.left, other.left),
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
  ];
  return Math.min(across, down) > Math.max(1, CORNER * (one.right - one.left));
}

/** Rolls, and gives the dice's outlines in each 60th of a second. */
async function framesOfRoll(element) {
  element.roll();
  const animations = animationsOf(element);
  await element.updateComplete;
  const frames = [];
  for (let time = 0; time < Math.max(...animations.map(endOf)); time += 16) {
    for (const animation of animations) animation.currentTime = Math.min(time, endOf(animation) - 0.01);
    frames.push(all(element, '[part~=die]').map(outlineOf));
  }
  return frames;
}

/** All that a player could read or hear, but for the dice's pictures. */
const told = (element) => [
  ...['scorecard', 'status', 'log', 'result'].map((name) =>
    textOf(part(element, name).shadowRoot ?? part(element, name)),
  ),
  ...all(element, '[aria-live], [part=moment]').map(textOf),
  ...all(element, '[aria-label]').map((each) => each.getAttribute('aria-label')),
];

/** What `look` finds at the next event of this kind, which comes before the game is drawn anew. */
const atNext = (element, kind, look) =>
  new Promise((resolve) =>
    element.addEventListener(`generala-${kind}`, () => resolve(look()), { once: true }),
  );

describe('a throw', () => {
  for (const [width, height] of [
    [336, 560],
    [640, 300],
    [900, 640],
  ]) {
    for (const held of [[], [1, 2], [0, 1, 2, 3]]) {
      it(`keeps the dice apart, on the table and off the held ones at ${width} × ${height}, holding [${held}]`, async () => {
        const { element } = await hostPage(`${SCRIPT}<generala-game pace="instant"></generala-game>`, {
          width,
          height,
        });
        dice(element).roll();
        for (const die of held) element.hold(die);
        element.pace = 'normal';
        await element.updateComplete;
        for (const animation of animationsOf(element)) animation.finish();
        const table = boxOf(part(element, 'table'));
        const frames = await framesOfRoll(element);
        expect(frames.length).to.be.within(45, 62);
        for (const [frame, outlines] of frames.entries()) {
          const meets = outlines.some((one, die) =>
            outlines.slice(die + 1).some((other) => overlap(one, other)),
          );
          const isOut = outlines.some(
            ({ left, right, top, bottom }) =>
              left < table.left || right > table.right || top < table.top || bottom > table.bottom,
          );
          expect({ meets, isOut }, `frame ${frame}`).to.eql({ meets: false, isOut: false });
          for (const die of held) expect(outlines[die]).to.eql(frames[0][die]);
        }
      });
    }
  }

  it('moves only transform and opacity, takes the shadows along, and ends die by die', async () => {
    const element = await game('pace="normal"', '');
    element.roll();
    const animations = animationsOf(element);
    const properties = animations.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
    expect(new Set(properties)).to.eql(
      new Set(['offset', 'computedOffset', 'easing', 'composite', 'transform', 'opacity']),
    );
    const endsOf = (selector) =>
      all(element, `.holdable ${selector}`).map((each) => endOf(each.getAnimations()[0]));
    expect(new Set(endsOf('.cube')).size).to.equal(5);
    expect(endsOf('.shadow')).to.eql(endsOf('.cube'));
  });

  it('tells nothing before it lands, though state and events have it at once', async () => {
    const toldOf = async (faces) => {
      const element = await game('pace="normal" persist="off"', faces, 900);
      element.press('odds');
      const rolled = oneEvent(element, 'generala-roll');
      element.roll();
      expect([element.state.dice.join(''), (await rolled).detail.dice.join('')]).to.eql([faces, faces]);
      await element.updateComplete;
      const inFlight = [...told(element), part(element, 'roll').className];
      await landed(element);
      const afterwards = told(element);
      element.remove();
      return { inFlight, afterwards };
    };
    const [plain, full, servida] = [await toldOf('12346'), await toldOf('44422'), await toldOf('66666')];
    expect(full.inFlight).to.eql(plain.inFlight);
    expect(servida.inFlight).to.eql(plain.inFlight);
    expect(full.afterwards.join()).to.contain('Full servida!');
    expect(servida.afterwards.join()).to.contain('You win!');
  });

  it('hides a computer’s roll too, which then waits for the dice and the cheer', async () => {
    const element = await game('pace="fast"', '44422 66662', 900);
    element.roll();
    element.score('full');
    expect(await shown(element, 'moment')).to.contain('Full');
    const cheer = part(element, 'moment');
    expect(await atNext(element, 'roll', () => cheer.isConnected)).to.equal(false);
    await element.updateComplete;
    expect(told(element).join()).not.to.match(/Poker servida|6, 6, 6/);
    expect(await atNext(element, 'score', () => textOf(part(element, 'status')))).to.contain(
      'Poker servida!',
    );
  });

  it('ignores a press on Roll meanwhile, whoever rolled', async () => {
    const element = await game('pace="slow"', '');
    element.roll();
    part(element, 'roll').click();
    expect([element.press('roll'), element.state.roll]).to.eql([false, 1]);
  });

  it('lands at once when a script plays on', async () => {
    const element = await game('pace="slow" opponent="none"', '');
    await playTurns(element, 1);
    expect([await shown(element, 'status'), animationsOf(part(element, 'tray'))]).to.eql([
      'You wrote 1 in Ones. Your turn. Roll the dice.',
      [],
    ]);
  });

  it('leaves the keyboard in the card, where it can write nothing yet', async () => {
    const element = await game('pace="fast"', '12346 44422');
    element.roll();
    await landed(element);
    const box = part(element, 'box-fours');
    box.focus();
    keyDown(box, 'r');
    await element.updateComplete;
    box.click();
    expect([textOf(box), element.state.cards[0]]).to.eql(['', {}]);
    await until(() => textOf(box) === '12');
    expect(focused() === box).to.equal(true);
  });
});
