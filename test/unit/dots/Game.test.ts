import assert from 'node:assert/strict';
import { Dot } from '../../../src/domain/dots/Dot';
import { Game } from '../../../src/domain/dots/Game';
import { Player } from '../../../src/domain/dots/Player';

describe('Dot and Player', () => {
  it('print themselves', () => {
    assert.equal(String(new Dot(3, 3)), 'Dot(3,3)');
    assert.equal(String(new Player(0, 0)), 'Player[0](0,0)');
  });

  it('a player collects only the dot under it, and only once', () => {
    const [player, here, there] = [new Player(1, 2), new Dot(1, 2), new Dot(2, 1)];
    for (const dot of [here, here, there]) player.collect(dot);
    assert.equal([player, here, there].join(' '), 'Player[1](1,2) Dot(-,-) Dot(2,1)');
  });
});

describe('the classic Game', () => {
  it('collects nothing on the way of a jump', () => {
    const game = new Game(0, 0);
    assert.equal(String(game), 'Player[0](0,0) Dot(1,1) Dot(2,2) Dot(3,3)');
    game.move(2, 2);
    assert.equal(String(game), 'Player[1](2,2) Dot(1,1) Dot(-,-) Dot(3,3)');
  });

  it('does not give a player the dot it was created on until a move ends there', () => {
    const game = new Game(1, 1);
    assert.equal(String(game), 'Player[0](1,1) Dot(1,1) Dot(2,2) Dot(3,3)');
    game.move(0, 0);
    assert.equal(String(game), 'Player[1](1,1) Dot(-,-) Dot(2,2) Dot(3,3)');
  });

  it('has no edge, and lets the player walk on after the win', () => {
    const game = new Game(0, 0);
    for (let dot = 0; dot < 3; dot++) {
      assert.equal(game.isWon(), false);
      game.move(1, 1);
    }
    game.move(-10, -1000);
    assert.equal(game.isWon(), true);
    assert.equal(String(game), 'Player[3](-7,-997) Dot(-,-) Dot(-,-) Dot(-,-)');
  });

  it('refuses a position that is no exact whole number, and stays as it was', () => {
    const game = new Game(Number.MAX_SAFE_INTEGER, 0);
    const before = String(game);
    for (const [dx, dy] of [
      [1, 0],
      [0, 0.5],
      [NaN, 0],
    ]) {
      assert.throws(() => game.move(dx, dy), /whole numbers/);
    }
    assert.equal(String(game), before);
    assert.throws(() => new Game(0.5, 0), /whole numbers/);
  });
});

describe('a Game with terrain', () => {
  const terrain = ['.~~~#', '.~~..', '~~~~~'];
  const dots = [
    { x: 2, y: 0 },
    { x: 3, y: 0 },
    { x: 3, y: 1 },
  ] as const;
  const after = (x, y, dx, dy) => {
    const game = new Game(x, y, { terrain, dots });
    return [game.move(dx, dy), String(game.getPlayer())];
  };

  it('slides over a dot, and collects where a wall stops it on ice', () => {
    assert.deepEqual(after(0, 0, 1, 0), [true, 'Player[1](3,0)']);
  });

  it('stops on the first floor, and at the edge', () => {
    assert.deepEqual(after(0, 1, 1, 0), [true, 'Player[1](3,1)']);
    assert.deepEqual(after(0, 0, 0, 1), [true, 'Player[0](0,1)']);
    assert.deepEqual(after(0, 2, 1, 0), [true, 'Player[0](4,2)']);
  });

  it('takes a blocked step for no move, which collects nothing', () => {
    assert.deepEqual(after(3, 0, 1, 0), [false, 'Player[0](3,0)']);
    assert.deepEqual(after(0, 0, -1, 0), [false, 'Player[0](0,0)']);
  });

  it('allows only the four unit steps', () => {
    for (const [dx, dy] of [
      [0, 0],
      [1, 1],
      [2, 0],
      [2, -1],
      [0.5, 0.5],
    ]) {
      assert.throws(() => after(0, 0, dx, dy), /one step up, down, left or right/);
    }
  });
});
