import { aTimeout, expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { all, dice, landed, listen, textOf, until } from '../../support/browser/elements.js';
import { facesIn, laidOut } from '../../support/browser/own-layout.js';

async function errorsFrom(markup) {
  const page = await fixture('<div></div>');
  const heard = listen(page, ['error']);
  page.innerHTML = markup;
  await aTimeout(400);
  return heard.map(([, { message }]) => message);
}

describe('a button', () => {
  it('shows its own content, or else the game’s word', async () => {
    const { find, text } = await laidOut();
    expect([await text('button[action=help]'), await text('button[action=hint]')]).to.eql([
      'How to play',
      '',
    ]);
    expect(find('button[action=hint]').shadowRoot.querySelector('slot').assignedNodes()[0].data).to.equal(
      'Help me',
    );
  });

  it('is disabled for as long as its action is not possible', async () => {
    const { game, inner } = await laidOut();
    expect(inner('button[action=hint]').disabled).to.equal(true);
    game.roll();
    await game.updateComplete;
    expect(inner('button[action=hint]').disabled).to.equal(false);
  });

  it('is not there where its action does not apply', async () => {
    const { inner } = await laidOut({ attributes: 'hints="false"' });
    expect(inner('button[action=hint]')).to.equal(null);
  });

  it('has the part that it has on the table', async () => {
    const { inner } = await laidOut();
    expect(['roll', 'hint'].map((action) => inner(`button[action=${action}]`).part.value)).to.eql([
      'roll',
      'button button-hint',
    ]);
  });
});

describe('a part', () => {
  it('finds a game that comes after it, with no error', async () => {
    const page = await fixture('<div><generala-status for="late"></generala-status></div>');
    const errors = listen(page, ['error']);
    page.insertAdjacentHTML('beforeend', '<generala-game id="late"></generala-game>');
    await aTimeout(400);
    expect([textOf(page.firstChild.shadowRoot), errors]).to.eql(['Your turn. Roll the dice.', []]);
  });

  it('follows its `for` to another game', async () => {
    const { game, find, text, page } = await laidOut({
      inside: '',
      beside: '<generala-status for="g"></generala-status><generala-game id="h" lang="es"></generala-game>',
    });
    find('status').for = 'h';
    await page.lastChild.updateComplete;
    game.roll();
    expect(await text('status')).to.contain('Tirá');
  });

  it('follows a move from one layout to another', async () => {
    const { page, find } = await laidOut({
      beside: '<generala-game lang="pt"><div slot="layout"></div></generala-game>',
    });
    const status = find('status');
    page.lastChild.firstChild.append(status);
    await until(() => /Jogue/.test(textOf(status.shadowRoot)));
  });

  const MOVES = {
    '`for`': (tray) => (tray.for = 'h'),
    place: (tray) => document.querySelector('#h > [slot=layout]').append(tray),
  };
  for (const [what, move] of Object.entries(MOVES)) {
    it(`takes its dice from the old game’s keys when its ${what} changes`, async () => {
      const { game, page, find } = await laidOut({
        beside: '<generala-game id="h" pace="instant"><div slot="layout"></div></generala-game>',
      });
      const [other, tray] = [dice(page.lastChild, '65432'), find('dice')];
      game.roll();
      other.roll();
      move(tray);
      await until(() => facesIn(tray).join('') === '65432');
      find('button').focus();
      await sendKeys({ press: '2' });
      expect([game.state.held[1], other.state.held[1]]).to.eql([true, false]);
    });
  }

  it('keeps to its `for` inside another game’s layout, when its game gains dice', async () => {
    const { game, page, find, text } = await laidOut({
      inside: '',
      beside: `<generala-game lang="es"><div slot="layout">
        <generala-status for="g"></generala-status></div></generala-game>`,
    });
    game.firstChild.append(document.createElement('generala-dice'));
    await until(() => facesIn(find('dice')).length);
    page.lastChild.roll();
    await page.lastChild.updateComplete;
    expect(await text('status')).to.equal('Your turn. Roll the dice.');
  });

  it('is empty while its game is off the page', async () => {
    const { game, page, find } = await laidOut({
      inside: '',
      beside: '<generala-status for="g"></generala-status>',
    });
    game.remove();
    await until(() => textOf(find('status').shadowRoot) === '');
    page.append(game);
    await until(() => textOf(find('status').shadowRoot) !== '');
  });

  it('finds a game that is given its id later', async () => {
    const { game, find } = await laidOut({
      inside: '',
      beside: '<generala-status for="other"></generala-status>',
    });
    game.id = 'other';
    await until(() => textOf(find('status').shadowRoot) !== '');
  });

  it('stands beside the default table too', async () => {
    const page = await fixture(
      '<div><generala-game id="g"></generala-game><generala-dice for="g"></generala-dice></div>',
    );
    await page.firstChild.updateComplete;
    dice(page.firstChild, '65432').roll();
    await landed(page.firstChild);
    expect([facesIn(page.firstChild).join(''), facesIn(page.lastChild).join('')]).to.eql(['65432', '65432']);
  });

  const MISTAKES = {
    '<generala-log for="nothing"></generala-log>': /for="nothing" names no <generala-game>/,
    '<p id="text"></p><generala-scorecard for="text"></generala-scorecard>': /for="text" names no/,
    '<generala-scorepad id="pad"></generala-scorepad><generala-log for="pad"></generala-log>':
      /for="pad" names no/,
    '<generala-dice></generala-dice>': /in no game's layout/,
    '<generala-game><generala-button slot="layout" action="rol"></generala-button></generala-game>':
      /action must be one of roll, .*, not "rol"/,
  };
  for (const [markup, cause] of Object.entries(MISTAKES)) {
    it(`gets one error for ${markup}`, async () => {
      const errors = await errorsFrom(markup);
      expect(errors).to.have.length(1);
      expect(errors[0]).to.match(cause);
    });
  }
});

describe('single dice in a layout', () => {
  it('are the game’s five in order, unless they say which or have a value', async () => {
    const inside =
      '<generala-die value="1"></generala-die><generala-die></generala-die><generala-die index="4"></generala-die><generala-die></generala-die>';
    const { game, page } = await laidOut({ inside, script: '65432' });
    game.roll();
    await game.updateComplete;
    expect(facesIn(page).join('')).to.equal('1625');
  });

  it('are held by a press', async () => {
    const { game, find } = await laidOut({ inside: '<generala-die index="3"></generala-die>' });
    game.roll();
    await game.updateComplete;
    find('die').click();
    expect(game.state.held).to.eql([false, false, false, true, false]);
  });

  it('have the parts that they have on the table', async () => {
    const { game, inner } = await laidOut({ inside: '<generala-die></generala-die>' });
    game.roll();
    game.hold(0);
    await game.updateComplete;
    expect(inner('die').part.value).to.equal('die held');
  });

  it('are marked by a hint', async () => {
    const inside = '<generala-die index="0"></generala-die><generala-die index="2"></generala-die>';
    const { game, page } = await laidOut({ inside, attributes: 'opponent="none"', script: '66366' });
    game.roll();
    await game.hint();
    await game.updateComplete;
    expect(all(page, 'generala-die').map((die) => all(die, '.hinted').length)).to.eql([1, 0]);
  });

  it('stand alone in any other slot', async () => {
    const game = await fixture('<generala-game><generala-die slot="brand"></generala-die></generala-game>');
    dice(game).roll();
    await game.updateComplete;
    expect(all(game.firstChild, 'button')[0].getAttribute('aria-label')).to.equal('Unrolled die');
  });
});
