import { expect, fixture } from '@open-wc/testing';
import { button, listen } from '../../support/browser/elements.js';

describe('a die that stands alone', () => {
  it('says its face, and sends an event when pressed but does not change', async () => {
    const die = await fixture('<generala-die value="5" held></generala-die>');
    const heard = listen(die, ['toggle']);
    button(die, 'Die showing 5').click();
    expect([heard, die.held]).to.eql([[['toggle', { held: false }]], true]);
    Object.assign(die, { disabled: true, value: undefined });
    await die.updateComplete;
    button(die, 'Unrolled die').click();
    expect(heard).to.have.length(1);
  });
});
