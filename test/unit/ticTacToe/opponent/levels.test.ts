import assert from 'node:assert/strict';
import { Random } from '../../../../src/domain/Random';
import { chooseMove, findHint } from '../../../../src/domain/ticTacToe/opponent/opponent';
import { LEVELS } from '../../../../src/domain/ticTacToe/position';
import { PlainBoard } from './PlainBoard';
import {
  after,
  drawn,
  empty,
  finish,
  nameOf,
  never,
  outOfTimeAfter,
  randomPosition,
} from './positions';

const CLASSIC = empty(3, 3, 3);
const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

const computer = (level, seed) => (position) => finish(chooseMove(position, level, seed, never));

/** Takes a win, blocks one, and otherwise plays anywhere. */
const child = (random) => (position) => {
  const board = new PlainBoard(position);
  return board.wins()[0] ?? board.threats()[0] ?? random.pick(board.freeCells());
};

function winnerOf(shape, ...players) {
  const board = new PlainBoard(shape);
  while (board.freeCells().length > 0) {
    const turn = board.moves.length % 2;
    const cell = players[turn]({ ...shape, moves: board.moves });
    if (board.wouldWin(cell)) return 'XO'[turn];
    board.play(cell);
  }
  return 'tie';
}

describe('The levels of the opponent', () => {
  it('easy often loses to a child, and medium and best less and less', () => {
    const [easy, medium, best] = LEVELS.map(
      (level) =>
        SEEDS.filter(
          (seed) => winnerOf(CLASSIC, child(new Random(seed)), computer(level, seed)) === 'X',
        ).length,
    );
    assert.ok(easy >= SEEDS.length / 2, `easy lost ${easy}`);
    assert.ok(medium < easy / 2, `medium lost ${medium}`);
    assert.equal(best, 0);
  });

  it('easy stays near the play on a large board', () => {
    const position = after(
      empty(19, 19, 5),
      { row: 9, column: 9 },
      { row: 9, column: 10 },
      { row: 10, column: 10 },
    );
    for (const seed of SEEDS) {
      const { row, column } = computer('easy', seed)(position);
      assert.ok(Math.abs(row - 9.5) < 5 && Math.abs(column - 9.5) < 5, `${row},${column}`);
    }
  });

  it('medium can be forked', () => {
    const { position } = drawn(CLASSIC, 'X.. \n .O. \n ..X');
    const forked = (seed) =>
      winnerOf(position, computer('best', seed), computer('medium', seed)) === 'X';
    assert.ok(SEEDS.some(forked));
  });

  const shapes = [
    CLASSIC,
    empty(3, 19, 19),
    empty(19, 3, 7),
    empty(4, 9, 5),
    empty(19, 19, 3),
    empty(19, 19, 19),
  ];
  for (const shape of shapes) {
    const { rows, columns, winLength } = shape;
    it(`all take a win, and all but easy block, on ${rows}x${columns} with ${winLength}`, () => {
      // Two lines in the far corner, along the longer side, each one mark short.
      const cell = (line, step) =>
        rows > columns
          ? { row: rows - 1 - step, column: columns - 1 - line }
          : { row: rows - 1 - line, column: columns - 1 - step };
      const moves = Array.from({ length: 2 * winLength - 2 }, (_, turn) =>
        cell(turn % 2, turn >> 1),
      );
      const gap = cell(0, winLength - 1);
      for (const level of LEVELS) {
        assert.deepEqual(computer(level, 1)({ ...shape, moves }), gap);
        if (level === 'easy') continue;
        assert.deepEqual(computer(level, 1)({ ...shape, moves: moves.slice(0, -1) }), gap);
      }
      assert.deepEqual(finish(findHint({ ...shape, moves }, () => true)), {
        ...gap,
        outcome: 'win',
      });
    });
  }

  it('all choose a free cell on boards of any shape', () => {
    const random = new Random(1);
    for (const seed of SEEDS) {
      const [rows, columns] = [3 + random.integer(17), 3 + random.integer(17)];
      const shape = empty(rows, columns, 3 + random.integer(Math.max(rows, columns) - 2));
      const position = randomPosition(shape, random.integer(Math.min(rows * columns, 24)), random);
      const free = new PlainBoard(position).freeCells().map(nameOf);
      for (const level of LEVELS) {
        const move = finish(chooseMove(position, level, seed, outOfTimeAfter(seed)));
        assert.ok(free.includes(nameOf(move)));
      }
    }
  });

  for (const level of LEVELS) {
    it(`${level} repeats a move for one seed and varies it between seeds`, () => {
      for (const position of [after(CLASSIC, { row: 1, column: 1 }), empty(9, 9, 4)]) {
        const moves = () => SEEDS.map((seed) => nameOf(computer(level, seed)(position)));
        assert.deepEqual(moves(), moves());
        assert.ok(new Set(moves()).size >= 3);
      }
    });

    it(`${level} refuses a finished game`, () => {
      for (const picture of ['XXX \n OO. \n ...', 'XOX \n XOO \n OXX']) {
        assert.throws(() => computer(level, 1)(drawn(CLASSIC, picture).position), /game is over/);
      }
    });
  }
});
