import { createGame } from 'generala-widget/engine';
import assert from 'node:assert/strict';
import { test } from 'node:test';

const alone = () => createGame({ seed: 'store', rules: { instantWin: false } });

test('state is the same object until something changes', () => {
  const game = alone();
  const before = game.state;
  game.score('ones');
  assert.equal(game.state, before);
  game.roll();
  assert.notEqual(game.state, before);
});

test('a subscriber hears the news until it stops', () => {
  const game = alone();
  const heard = [];
  const stop = game.subscribe(({ type }) => heard.push(type));
  game.roll();
  stop();
  game.roll();
  assert.deepEqual(heard, ['start', 'roll', 'change']);
});

test('newGame starts again at the same table under a new id, and tells its subscribers', () => {
  const game = alone();
  const blank = game.state;
  game.roll();
  const { id } = game.save();
  const heard = [];
  game.subscribe(({ type }) => heard.push(type));
  game.newGame();
  assert.deepEqual([game.state, heard], [blank, ['change']]);
  assert.notEqual(game.save().id, id);
});
