import assert from 'node:assert/strict';
import { chooseMove, findHint } from '../../../../src/domain/ticTacToe/opponent/opponent';
import { PlainBoard } from './PlainBoard';
import { after, drawn, empty, finish, nameOf, outOfTimeAfter, symmetries } from './positions';

/** A small part of the usual effort, which keeps the tests quick and asks more of the search. */
const hurry = () => outOfTimeAfter(300);
const best = (position) => finish(chooseMove(position, 'best', 1, hurry()));

/** Runs the check on the picture in all eight symmetries. */
function inEverySymmetry(picture: string, check) {
  const { position, starred } = drawn(empty(15, 15, 5), picture, 4, 4);
  for (const turn of symmetries(15)) {
    const turned = { ...position, moves: position.moves.map(turn) };
    check(turned, starred.map(turn).map(nameOf), turn({ row: 0, column: 0 }));
  }
}

function assertPlaysStar(position, stars) {
  const move = nameOf(best(position));
  assert.ok(stars.includes(move), `${move} is not one of ${stars.join(' ')}`);
}

/** O is to move, and must play a star. */
const THREATS = {
  'an open three': `
    . * X X X * .
    . . . O . . .
    . . O . . . .`,
  'a split three': `
    * . . . . .
    . X . O . .
    . . X . . .
    . . O * . .
    . . . . X .
    . . . . . *`,
  'two fours at once': `
    . . . . * . O
    O X X X * * .
    . . . . X . .
    . . . . X . .
    . . . . X . O
    O . . . O . .`,
  'a four and a three at once': `
    . . . . * . . .
    . . . . * . . .
    O X X X * * . .
    . . . . X . . .
    . . . . X . . O
    . . . . * . . .
    O . . . * . O .`,
  'two threes at once': `
    . . . * . . O
    . . . * . . .
    * X X * * * .
    . . . X . . .
    . . . X . . .
    O . . * . . O`,
};

/** O is to move. X threatens a chain of so many fours and no fewer; only the stars stop it. */
const CHAINS = [
  {
    fours: 5,
    picture: `
      . . O . . . . .
      . X X . X O . .
      . . . X . . . .
      . . * . . . X .
      X * . O . . . .
      X O . . . . X .
      . . . . O . O .
      . . O . . . . .`,
  },
  {
    fours: 6,
    picture: `
      . . . . O . . .
      X . X * X . . .
      . . . O . O X X
      . . . . . . . .
      . . X * . . . X
      . X X . X O . .
      . . O . O . . O
      O . O X . . . O`,
  },
];

describe('The best level at five in a row on 15x15, in all eight symmetries', () => {
  for (const [name, picture] of Object.entries(THREATS)) {
    it(`stops ${name}`, () => inEverySymmetry(picture, assertPlaysStar));

    it(`wins with ${name}`, () =>
      inEverySymmetry(picture, (position, stars, corner) => {
        const attack = after(position, corner);
        const hint = finish(findHint(attack, outOfTimeAfter(5000)));
        assert.equal(hint.outcome, 'win');
        assert.ok(stars.includes(nameOf(hint)));
      }));
  }

  for (const { fours, picture } of CHAINS) {
    it(`has a chain of ${fours} fours to find, by the referee's count`, () => {
      const { position, starred } = drawn(empty(15, 15, 5), picture, 4, 4);
      const boardAfter = (cell) => new PlainBoard(after(position, cell));
      assert.equal(boardAfter({ row: 0, column: 0 }).hasChain(fours - 1), false);
      assert.equal(boardAfter({ row: 0, column: 0 }).hasChain(fours), true);
      for (const star of starred) assert.equal(boardAfter(star).hasChain(20), false);
    });

    it(`stops a chain of ${fours} fours`, () => inEverySymmetry(picture, assertPlaysStar));

    it(`plays a chain of ${fours} fours to the win`, () =>
      inEverySymmetry(picture, (position, _, corner) => {
        const board = new PlainBoard(after(position, corner));
        const now = () => ({ ...position, moves: board.moves });
        assert.equal(finish(findHint(now(), hurry())).outcome, 'win');
        for (let four = 0; four < fours; four++) {
          board.play(best(now()));
          assert.deepEqual(board.wins(), []);
          board.play(board.threats()[0]);
        }
        assert.ok(board.wouldWin(best(now())));
      }));
  }
});
