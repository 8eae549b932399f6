import { expect } from '@open-wc/testing';
import {
  all,
  expectAccessible,
  focused,
  game,
  idsIn,
  pad,
  part,
  press,
  reload,
  shown,
  textOf,
  texts,
} from '../../support/browser/elements.js';
import { drawn, isInView, openPanel } from '../../support/browser/panels.js';

/** Ana won the first and the last game, which is still on the table. */
async function afterThreeGames() {
  const element = await pad('players="Ana, Beto"');
  for (const seat of [0, 1, 0]) {
    element.newGame();
    element.winInstantly(seat);
  }
  await openPanel(element, 'stats');
  return element;
}

async function deleteNewest(element) {
  for (const name of ['button-delete-game', 'button-confirm']) await press(element, name);
  await drawn(element);
}

describe('deleting a past game', () => {
  it('asks first, in view, and Cancel keeps it', async () => {
    const element = await afterThreeGames();
    await press(element, 'button-delete-game');
    await drawn(element);
    expect([textOf(focused()), isInView(all(element, '.deleting')[0])]).to.eql(['Cancel', true]);
    await expectAccessible(element);
    await press(element, 'Cancel');
    expect([focused().ariaLabel, (await idsIn(element)).length]).to.eql(['Delete this game', 3]);
  });

  it('takes it out of the list, the figures and the tally for good', async () => {
    const element = await afterThreeGames();
    await deleteNewest(element);
    expect(textOf(focused())).to.equal('The game was deleted.');
    expect(texts(element, '.past-game b')).to.eql(['Beto won', 'Ana won']);
    expect(texts(element, 'dd')[1]).to.equal('2');
    expect(await shown(element, 'tally')).to.equal('Wins so far: Ana 1 and Beto 1.');
    element.rename(0, 'Anita');
    const reloaded = await reload(element);
    reloaded.newGame();
    await reloaded.updateComplete;
    expect([(await idsIn(reloaded)).length, part(reloaded, 'button-undo').disabled]).to.eql([2, true]);
  });

  it('counts it again if its sheet is put right and ended anew', async () => {
    const element = await afterThreeGames();
    await deleteNewest(element);
    element.undo();
    element.winInstantly(1);
    expect(await shown(element, 'tally')).to.equal('Wins so far: Beto 2 and Ana 1.');
  });

  it('works on the last game that was played with dice on screen', async () => {
    const element = await game('', '44444');
    element.roll();
    await openPanel(element, 'stats');
    await deleteNewest(element);
    expect([texts(element, 'dd')[1], await idsIn(element)]).to.eql(['0', []]);
  });
});
