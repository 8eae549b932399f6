import { expect } from '@open-wc/testing';
import { dice, game, part, personsTurn, playTurns, shown, until } from '../../support/browser/elements.js';

describe('the game', () => {
  it('cheers a combination briefly, and a Generala grandly', async () => {
    const element = await game('opponent="none"', '44422 12346 55555');
    element.roll();
    element.score('full');
    expect(await shown(element, 'moment')).to.equal('Full servida! You +35');
    const plain = part(element, 'moment').offsetHeight;
    element.roll();
    await element.updateComplete;
    expect(part(element, 'moment')).to.equal(undefined);
    element.roll();
    element.score('generala');
    expect(await shown(element, 'moment')).to.equal('Generala! You +50');
    expect(part(element, 'moment').offsetHeight).to.be.above(2 * plain);
    await until(() => !part(element, 'moment'));
  });

  for (const [attributes, faces, status] of [
    ['', '44422', 'Full servida! Keep dice and roll again, or pick a box.'],
    ['', '13456', 'Escalera servida! 3-4-5-6-1 is an Escalera at this table.'],
    ['instant-win="off"', '66666', 'Generala servida! Press Generala to write 60.'],
    ['rules="obligada"', '44422', 'Your turn. Keep dice and roll again, or write in Ones.'],
    [
      'rules="obligada" instant-win="off"',
      '66666',
      'Five alike! Keep dice and roll again, or write in Ones.',
    ],
  ]) {
    it(`says of ${faces} with ${attributes || 'the usual rules'}: ${status}`, async () => {
      const element = await game(attributes, faces);
      element.roll();
      expect(await shown(element, 'status')).to.equal(status);
    });
  }

  it('names no combination whose box is filled', async () => {
    const element = await game('opponent="none"', '44422 44422');
    element.roll();
    element.score('full');
    element.roll();
    expect(await shown(element, 'status')).to.equal('Your turn. Keep dice and roll again, or pick a box.');
  });

  it('keeps a page’s own prompt where it has none for the case', async () => {
    const element = await game('rules="obligada"', '12346');
    element.strings = { keepOrWrite: 'Weiter!' };
    element.roll();
    expect(await shown(element, 'status')).to.equal('Your turn. Weiter!');
  });

  it('cheers five alike as they land, and leaves the card free', async () => {
    const element = await game('', '12346 66666');
    element.roll();
    element.roll();
    expect(await shown(element, 'moment')).to.equal('Generala!');
    expect(part(element, 'moment').offsetTop).to.be.above(part(element, 'scorecard').offsetHeight);
  });

  it('celebrates a card that is filled alone', async () => {
    const element = await game('opponent="none"', '');
    await playTurns(element);
    expect(await shown(element, 'result')).to.contain('16 points Every box is filled.');
    expect(getComputedStyle(part(element, 'result')).backgroundColor).to.equal('rgb(238, 187, 77)');
  });

  it('does not cheer a number box, a scratch or a computer’s plain combination', async () => {
    const element = await game('', '12346 44422 12346 23456');
    for (const box of ['sixes', 'poker']) {
      element.roll();
      element.score(box);
      await personsTurn(element);
      expect([element.state.totals[1] > 0, part(element, 'moment')]).to.eql([true, undefined]);
    }
  });

  it('highlights a person’s win, and not a loss', async () => {
    const backgrounds = [];
    for (const players of ['Ana, Beto', 'Ana, :classic']) {
      const element = await game(`players="${players}"`, players.includes(':') ? '' : '11116');
      await playTurns(element);
      backgrounds.push([
        element.state.result.winners[0],
        getComputedStyle(part(element, 'result')).backgroundColor,
      ]);
    }
    expect(backgrounds).to.eql([
      [0, 'rgb(238, 187, 77)'],
      [1, 'rgb(251, 245, 228)'],
    ]);
  });

  it('does not call a first game that was lost the best', async () => {
    const element = await game('', '');
    await playTurns(element);
    expect([element.state.result.winners, await shown(element, 'status')]).to.eql([[1], 'Game over.']);
  });

  it('calls a total the best only when it beats the one before', async () => {
    const element = await game('opponent="none"');
    const notes = [];
    for (const script of ['', '', '11116']) {
      element.newGame();
      await playTurns(dice(element, script));
      notes.push(await shown(element, 'status'));
    }
    expect(notes.map((note) => note.replace('Game over. ', ''))).to.eql([
      'Your best total yet!',
      'Your best is 16.',
      'Your best total yet!',
    ]);
  });
});
