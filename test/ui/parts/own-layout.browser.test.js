import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  afterGuard,
  afterResult,
  all,
  click,
  focused,
  keyDown,
  landed,
  part,
  personsTurn,
  playTurns,
  press,
  reload,
  textOf,
  until,
  withEndlessPauses,
} from '../../support/browser/elements.js';
import { facesIn, laidOut, PARTS } from '../../support/browser/own-layout.js';

describe('a game with its own layout', () => {
  it('draws no table', async () => {
    const { game } = await laidOut();
    expect(all(game, '[part~=table], [part~=roll], generala-die')).to.eql([]);
  });

  it('leaves the page’s content the page’s font', async () => {
    const { page } = await laidOut({ inside: '<p>Ours</p>' });
    page.style.font = 'italic 31px monospace';
    expect(getComputedStyle(page.querySelector('p'))).to.include({ fontSize: '31px', fontStyle: 'italic' });
  });

  it('plays a turn by presses on its parts', async () => {
    const { game, find, inner, page } = await laidOut({ attributes: 'opponent="none"', script: '44412 22' });
    await click(inner('button[action=roll]'));
    await game.updateComplete;
    for (const die of all(find('dice'), 'generala-die').slice(0, 3)) die.click();
    await afterGuard();
    await click(inner('button[action=roll]'));
    await game.updateComplete;
    await click(part(page, 'box-full'));
    expect(game.state.cards).to.eql([{ full: 30 }]);
  });

  it('closes a brief message on a press, which does not reach what it covers', async () => {
    const inside = '<generala-button action="roll" style="width: 100%"></generala-button>';
    const { game } = await laidOut({ inside, script: '44412' });
    game.roll();
    await game.hint();
    await until(() => part(game, 'aside'), 'the message');
    await afterGuard();
    await click(part(game, 'aside'));
    await game.updateComplete;
    expect(game.state.roll).to.equal(1);
    expect(all(game, '[part~=aside]').length).to.equal(0);
  });

  it('saves, and shows the same dice after a reload', async () => {
    const { page, game } = await laidOut({ script: '65432' });
    game.roll();
    const again = await reload(page);
    await again.querySelector('generala-game').updateComplete;
    expect(facesIn(again.querySelector('generala-dice')).join('')).to.equal('65432');
  });

  it('shows the result, from which the next game starts', async () => {
    const { game, find, text } = await laidOut({ attributes: 'opponent="none"' });
    await playTurns(game);
    expect(await text('result')).to.contain(`${game.state.totals[0]} points`);
    await afterResult();
    part(find('result'), 'button-play-again').click();
    expect(game.state).to.include({ round: 1, result: null });
  });

  it('cheers a combination', async () => {
    const { game } = await laidOut({ script: '44422' });
    game.roll();
    game.score('full');
    await game.updateComplete;
    expect(textOf(part(game, 'moment'))).to.contain('Full servida!');
  });

  it('throws the dice, wherever they are', async () => {
    const { game, find } = await laidOut({ inside: '', beside: '<generala-dice for="g"></generala-dice>' });
    game.pace = 'normal';
    game.roll();
    const flying = all(find('dice'), 'generala-die').filter((die) => die.shadowRoot.getAnimations().length);
    expect(flying).to.have.length(5);
  });

  it('speaks each roll to a screen reader', async () => {
    const { game } = await laidOut({ script: '65432' });
    game.roll();
    await game.updateComplete;
    expect(textOf(all(game, '[aria-live]')[0])).to.contain('Rolled 6, 5, 4, 3, 2.');
  });

  it('gives its parts its language and its strings', async () => {
    const { game, text } = await laidOut({
      attributes: 'lang="es"',
      beside: '<generala-log for="g"></generala-log>',
    });
    game.strings = { logEmpty: 'Nada' };
    expect([await text('status'), await text('log')]).to.eql(['Te toca. Tirá los dados.', 'Nada']);
  });

  it('gives its parts its colour scheme', async () => {
    const { find } = await laidOut({
      attributes: 'color-scheme="dark"',
      beside: '<generala-log for="g"></generala-log>',
    });
    expect(getComputedStyle(part(find('log'), 'log')).colorScheme).to.equal('dark');
  });

  it('shows the daily game’s banner', async () => {
    const { game } = await laidOut({ attributes: 'daily' });
    expect(textOf(part(game, 'banner'))).to.contain('Daily game');
  });

  it('goes back to the table when the layout is taken out, and to the layout when it is back', async () => {
    const { game, text } = await laidOut();
    const layout = game.firstElementChild;
    layout.remove();
    await until(() => part(game, 'table'));
    game.roll();
    game.append(layout);
    await until(() => !part(game, 'table'));
    expect(await text('status')).to.contain('Keep dice');
  });

  for (const phase of ['a turn', 'a panel', 'the end']) {
    it(`has nothing for axe to find in ${phase}`, async () => {
      const { page, game } = await laidOut({ beside: '<generala-log for="g"></generala-log>' });
      if (phase === 'the end') await playTurns(game);
      else game.roll();
      if (phase === 'a panel') game.showPanel('help');
      await game.updateComplete;
      await expect(page).to.be.accessible();
    });
  }
});

describe('panels over an own layout', () => {
  it('have room even if the layout has none', async () => {
    const { game } = await laidOut({ inside: '' });
    game.showPanel('help');
    await game.updateComplete;
    expect(part(game, 'panel').offsetHeight).to.be.within(200, innerHeight);
  });

  it('take the focus from a part outside the game, and give it back', async () => {
    const { game, inner } = await laidOut({
      inside: '',
      beside: '<generala-button for="g" action="help"></generala-button>',
    });
    inner('button').focus();
    await sendKeys({ press: 'Enter' });
    await until(() => focused() === all(game, 'dialog .body')[0]);
    await sendKeys({ press: 'Escape' });
    await until(() => focused() === inner('button'));
  });

  async function pressRollOutsidePanel() {
    const { game, inner } = await laidOut({
      inside: '',
      beside: '<generala-button for="g" action="roll"></generala-button>',
    });
    game.showPanel('log');
    await game.updateComplete;
    await click(inner('button'));
    return game;
  }

  it('keep parts outside the game from being pressed', async () => {
    const game = await pressRollOutsidePanel();
    expect(game.state.roll).to.equal(0);
  });

  it('take the focus back from a press on a part outside the game', async () => {
    const game = await pressRollOutsidePanel();
    await until(() => focused() === all(game, 'dialog .body')[0]);
  });

  it('leave the default table’s cup and icons out of the help', async () => {
    const { game } = await laidOut();
    game.showPanel('help');
    await game.updateComplete;
    expect(textOf(part(game, 'panel'))).not.to.match(/or the cup|The buttons/);
  });
});

describe('keys in an own layout', () => {
  it('roll, hold and enter the card from a part outside the game', async () => {
    const { game, inner, page } = await laidOut({
      beside: '<generala-button for="g" action="odds"></generala-button>',
    });
    inner('button[action=odds]').focus();
    await sendKeys({ press: 'r' });
    await sendKeys({ press: '2' });
    await sendKeys({ press: 'ArrowDown' });
    expect([game.state.held, focused()]).to.eql([[false, true, false, false, false], part(page, 'box-ones')]);
  });

  it('work where the page has drawn its own button and dice', async () => {
    const { game, page } = await laidOut({ inside: '<button>Ours</button>' });
    page.querySelector('button').focus();
    await sendKeys({ type: 'r3' });
    expect([game.state.roll, game.state.held[2]]).to.eql([1, true]);
  });

  it('work after a press on a part outside the game that has no control', async () => {
    const { game, find } = await laidOut({
      inside: '',
      beside: '<generala-status for="g"></generala-status>',
    });
    await click(part(find('status'), 'status'));
    await sendKeys({ press: 'r' });
    expect(game.state.roll).to.equal(1);
  });

  it('take R twice as one roll where the page has drawn its own button', async () => {
    const { game, page } = await laidOut({ inside: '<button>Ours</button>' });
    keyDown(page.querySelector('button'), 'r');
    keyDown(page.querySelector('button'), 'r');
    expect(game.state.roll).to.equal(1);
  });

  for (const key of ['n', 'r']) {
    it(`start the next game by ${key} with no button for it, once the result has been seen`, async () => {
      const { game, page } = await laidOut({ inside: '<button>Ours</button>', script: '44444' });
      game.roll();
      await game.updateComplete;
      keyDown(page.querySelector('button'), key);
      expect(game.state.result.instant).to.equal(true);
      await afterResult();
      keyDown(page.querySelector('button'), key);
      expect([game.state.result, game.state.roll]).to.eql([null, 0]);
    });
  }

  it('leave the page’s own field its typing', async () => {
    const { game, page } = await laidOut({ inside: `${PARTS}<input>` });
    page.querySelector('input').focus();
    await sendKeys({ type: 'r1' });
    expect([game.state.roll, page.querySelector('input').value]).to.eql([0, 'r1']);
  });

  it('leave Enter to a link that the page calls a result', async () => {
    const { game, page } = await laidOut({
      inside: `${PARTS}<a class="result" tabindex="0">Ours</a>`,
      script: '44444',
    });
    game.roll();
    await game.updateComplete;
    await afterResult();
    page.querySelector('a').focus();
    await sendKeys({ press: 'Enter' });
    expect(game.state.result.instant).to.equal(true);
  });

  it('go on to Roll when the written box goes away', async () => {
    const { game, page, inner } = await laidOut({ attributes: 'opponent="none"' });
    game.roll();
    await game.updateComplete;
    part(page, 'box-ones').focus();
    await sendKeys({ press: 'Enter' });
    await until(() => focused() === inner('button[action=roll]'));
  });

  it('go from Roll to the result when a roll ends the game', async () => {
    const { find, inner } = await laidOut({ script: '44444' });
    inner('button[action=roll]').focus();
    await sendKeys({ press: 'Enter' });
    await until(() => find('result').shadowRoot.activeElement);
  });
});

describe('guards in an own layout', () => {
  it('take a double tap on Roll as one', async () => {
    const { game, inner } = await laidOut({
      inside: '<generala-button action="roll"><b>Throw</b></generala-button>',
    });
    inner('button').click();
    inner('button').click();
    expect(game.state.roll).to.equal(1);
  });

  it('take no class of the page’s for their own', async () => {
    const { game, inner } = await laidOut({
      inside: `<div class="roll restarts">${PARTS}</div>`,
      script: '44444',
    });
    game.roll();
    await game.updateComplete;
    inner('button[action=help]').click();
    await until(() => all(game, 'dialog[open]').length);
  });

  it('never hold back the page’s own buttons', async () => {
    const { game, page } = await laidOut({ inside: '<button>Ours</button>' });
    const own = page.querySelector('button');
    own.onclick = () => game.roll();
    own.click();
    own.click();
    expect(game.state.roll).to.equal(2);
  });

  it('ask before a box is scratched with rolls left', async () => {
    const { game, page, text } = await laidOut();
    game.roll();
    await game.updateComplete;
    part(page, 'box-poker').click();
    expect([await text('status'), game.state.cards[0]]).to.eql([
      'You still have rolls left. Press again to scratch Poker.',
      {},
    ]);
  });

  it('ask before a game in progress is lost', async () => {
    const { game, inner } = await laidOut({
      inside: '<generala-button action="new-game"></generala-button>',
    });
    game.roll();
    inner('button').click();
    await game.updateComplete;
    expect(game.state.roll).to.equal(1);
    await press(game, 'button-confirm');
    expect(game.state.roll).to.equal(0);
  });

  it('skip the computer’s turn at a press on the status, but not at the press that starts it', async () => {
    const { game, page, find } = await laidOut();
    game.pace = 'slow';
    game.roll();
    await game.updateComplete;
    await landed(find('dice'));
    await withEndlessPauses(async () => {
      await click(part(page, 'box-ones'));
      // Longer than the guard against late taps.
      await aTimeout(750);
      expect(game.state).to.include({ phase: 'opponent', roll: 0 });
      await click(find('status'));
      await personsTurn(game);
    });
    expect(game.state.round).to.equal(2);
  });
});
