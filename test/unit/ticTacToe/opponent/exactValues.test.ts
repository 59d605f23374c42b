import assert from 'node:assert/strict';
import { Random } from '../../../../src/domain/Random';
import {
  chooseMove,
  findHint,
  findLosingMove,
  isSolvable,
  valueCells,
} from '../../../../src/domain/ticTacToe/opponent/opponent';
import { PlainBoard } from './PlainBoard';
import { SOLVABLE_SHAPES, after, empty, finish, nameOf, never, randomPosition } from './positions';

const always = () => true;

/** Higher is better: fast wins, then draws, then slow losses. */
const merit = ({ outcome, plies }) => ({ win: 100 - plies, draw: 0, loss: plies - 100 })[outcome];

/** A game written as row and column digits, from 0. */
const game = (shape, moves: string) =>
  after(shape, ...moves.split(' ').map(([row, column]) => ({ row: +row, column: +column })));

describe('The opponent on boards of up to 16 cells', () => {
  it('knows which boards those are', () => {
    assert.ok(SOLVABLE_SHAPES.every(isSolvable));
    assert.equal(isSolvable(empty(3, 6, 3)), false);
    assert.throws(() => finish(valueCells(empty(3, 6, 3))), /up to 16 cells/);
  });

  it('agrees with plain minimax on every 3x3 position', () => {
    const shape = empty(3, 3, 3);
    const board = new PlainBoard(shape);
    const seen = new Set();
    (function visit() {
      const key = board.moves
        .map((cell, turn) => nameOf(cell) + (turn % 2))
        .sort()
        .join();
      if (seen.has(key) || board.freeCells().length === 0) return;
      seen.add(key);
      assert.deepEqual(finish(valueCells(after(shape, ...board.moves))), board.values(), key);
      for (const cell of board.freeCells().filter((cell) => !board.wouldWin(cell))) {
        board.play(cell);
        visit();
        board.undo();
      }
    })();
    assert.equal(seen.size, 4520);
  });

  for (const shape of SOLVABLE_SHAPES) {
    const { rows, columns, winLength } = shape;
    const name = `${rows}x${columns} with ${winLength}`;

    it(`values, hints and plays as plain minimax does on ${name}, even out of time`, () => {
      const random = new Random(100 * rows + 10 * columns + winLength);
      for (const free of [8, 8, 7, 7, 6, 5, 3]) {
        const position = randomPosition(shape, rows * columns - free, random);
        const values = new PlainBoard(position).values();
        assert.deepEqual(finish(valueCells(position)), values);

        const valueOf = (cell) => values.find((value) => nameOf(value) === nameOf(cell));
        const best = Math.max(...values.map(merit));
        const hint = finish(findHint(position, always));
        assert.equal(merit(valueOf(hint)), best);
        assert.equal(hint.outcome, valueOf(hint).outcome);
        assert.equal(merit(valueOf(finish(chooseMove(position, 'best', free, always)))), best);
      }
    });

    const outcome = winLength === 3 && rows * columns > 9 ? 'win' : 'draw';
    it(`finds the published value of ${name}: a ${outcome}`, () => {
      assert.equal(finish(findHint(shape, never)).outcome, outcome);
    });
  }

  it('values no cell once the game is won', () => {
    assert.deepEqual(finish(valueCells(game(empty(3, 3, 3), '00 10 01 11 02'))), []);
  });

  describe('naming the move that lost', () => {
    const losingMove = (shape, moves) => finish(findLosingMove(game(shape, moves), never));

    it('names the mistake, not the last move, and a move that would have held', () => {
      assert.deepEqual(losingMove(empty(3, 3, 3), '00 01 11 22 10 20 12'), {
        index: 1,
        better: { row: 1, column: 1 },
      });
    });

    it('passes over a mistake that the winner let go', () => {
      assert.deepEqual(losingMove(empty(3, 3, 3), '00 01 02 11 22 10 12'), {
        index: 5,
        better: { row: 2, column: 1 },
      });
    });

    it('names a move of X when O won', () => {
      assert.equal(losingMove(empty(3, 3, 3), '00 11 01 02 22 20').index, 4);
    });

    it('names none when lost from the start, unfinished or too large', () => {
      assert.equal(losingMove(empty(4, 4, 3), '11 00 12 10 13'), undefined);
      assert.equal(losingMove(empty(3, 3, 3), '00 01 11'), undefined);
      assert.equal(losingMove(empty(5, 5, 4), '00 10 01 11 02 12 03'), undefined);
    });
  });
});
