import { expect, fixture } from '@open-wc/testing';
import { all, game, listen, part, press, shown, textOf } from '../../support/browser/elements.js';
import { faces } from '../../support/games.js';

describe('a card that stands alone', () => {
  it('draws a state, and sends an event when a box is pressed', async () => {
    const card = await fixture('<generala-scorecard></generala-scorecard>');
    const { rules, seats } = (await game('rules="family"')).state;
    Object.assign(card, {
      rules,
      seats,
      cards: [{ ones: 3 }, { full: 0, twos: 4 }],
      seat: 1,
      dice: faces('66663'),
      roll: 1,
    });
    const heard = listen(card, ['pick']);
    await press(card, 'box-poker');
    expect(heard).to.eql([['pick', { box: 'poker' }]]);
    expect(await shown(card, 'box-poker')).to.equal('45');
    expect(all(card, '[part~=box]')).to.have.length(8);
    expect(all(card, 'tfoot td').map(textOf)).to.eql(['3', '4 , ahead']);
  });
});

describe('the card', () => {
  it('shows each open box’s offer, with the served ones marked', async () => {
    const element = await game('', '44422 44422');
    element.roll();
    expect([await shown(element, 'box-fours'), await shown(element, 'box-full')]).to.eql(['12', '35']);
    expect(all(element, '[part~=box]')).to.have.length(11);
    expect(all(element, '[part~=servida]')).to.eql([part(element, 'box-full')]);
    element.roll();
    expect(await shown(element, 'box-full')).to.equal('30');
    expect(all(element, '[part~=servida]')).to.eql([]);
  });

  it('explains an Escalera that looks like a bug', async () => {
    const element = await game('', '13456');
    element.roll();
    expect(await shown(element, 'status')).to.contain('3-4-5-6-1 is an Escalera at this table');
    expect(part(element, 'box-escalera').title).to.contain('3-4-5-6-1');
  });
});
