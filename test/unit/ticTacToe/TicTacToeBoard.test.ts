import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Board } from '../../../src/domain/ticTacToe/Board';
import { TicTacToeBoard } from '../../../src/domain/ticTacToe/TicTacToeBoard';
import { XO } from '../../../src/domain/ticTacToe/XO';

function played(rows, columns, winLength, moves) {
  const board = new TicTacToeBoard(rows, columns, winLength);
  for (const [row, column] of moves) assert.ok(board.add(row, column));
  return board;
}

const marks = (board) => board.getCells().map((row) => row.map((mark) => mark ?? '.').join(''));

describe('XO', () => {
  it('takes its name from the turn, and flips it', () => {
    XO.setTurn(1);
    assert.deepEqual([new XO(), XO.getTurn(), new XO(), XO.getTurn()].map(String), [
      'X',
      '0',
      'O',
      '1',
    ]);
  });

  it('equals a mark of the same name', () => {
    const [one, other] = [new XO(), new XO()];
    assert.equal(one.equals(other), false);
    other.setName(one.getName());
    assert.equal(one.equals(other), true);
    assert.equal(one.equals(null), false);
  });

  it('refuses a turn other than 0 or 1', () => assert.throws(() => XO.setTurn(2), /0 or 1/));
});

describe('Board', () => {
  it('knows its size and no game', () => {
    const board = new Board(1, 40);
    board.setRows(2);
    assert.deepEqual([board.getRows(), board.getColumns()], [2, 40]);
    assert.throws(() => board.setColumns(0), /columns/);
  });
});

describe('TicTacToeBoard', () => {
  it('has 5,478 positions and 255,168 games on 3 by 3', () => {
    const outcomes = new Map();
    const walk = (moves) => {
      const board = played(3, 3, undefined, moves);
      const position = marks(board).join('');
      if (outcomes.has(position)) return outcomes.get(position);
      const games = { X: 0, O: 0, ties: 0 };
      if (board.winner()) games[moves.length % 2 === 1 ? 'X' : 'O']++;
      else if (moves.length === 9) games.ties++;
      else {
        for (let cell = 0; cell < 9; cell++) {
          const move = [Math.floor(cell / 3), cell % 3];
          if (!played(3, 3, undefined, moves).add(move[0], move[1])) continue;
          const below = walk([...moves, move]);
          for (const result of Object.keys(games)) games[result] += below[result];
        }
      }
      outcomes.set(position, games);
      return games;
    };
    const games = walk([]);
    assert.deepEqual(games, { X: 131_184, O: 77_904, ties: 46_080 });
    assert.equal(games.X + games.O + games.ties, 255_168);
    assert.equal(outcomes.size, 5478);
  });

  it('agrees with a naive line scan on any board', () => {
    const side = fc.integer({ min: 3, max: 19 });
    const cells = fc.array(fc.tuple(fc.nat(400), fc.nat(400)), { maxLength: 250, size: 'max' });
    const verdicts = new Set();
    const agrees = (rows, columns, extra, moves) => {
      const winLength = 3 + (extra % (Math.max(rows, columns) - 2));
      const board = new TicTacToeBoard(rows, columns, winLength);
      for (const [row, column] of moves) board.add(row % rows, column % columns);
      const grid = marks(board);
      const lines = grid.flatMap((cellsOfRow, row) =>
        [...cellsOfRow].flatMap((_, column) =>
          [
            [0, 1],
            [1, 0],
            [1, 1],
            [1, -1],
          ].map(([down, across]) =>
            Array.from(
              { length: winLength },
              (_, at) => grid[row + at * down]?.[column + at * across],
            ).join(''),
          ),
        ),
      );
      const isWon = lines.includes('X'.repeat(winLength)) || lines.includes('O'.repeat(winLength));
      verdicts.add(isWon);
      return board.winner() === isWon;
    };
    fc.assert(fc.property(side, side, fc.nat(8), cells, agrees), { seed: 2, numRuns: 300 });
    assert.equal(verdicts.size, 2);
  });

  it('refuses a taken cell or one off the board, and leaves the turn alone', () => {
    const board = played(3, 4, undefined, [[0, 0]]);
    XO.setTurn(1);
    for (const [row, column] of [
      [0, 0],
      [3, 0],
      [0, 4],
      [-1, 0],
      [0.5, 0],
      [NaN, 0],
    ]) {
      assert.equal(board.add(row, column), false);
    }
    assert.deepEqual([XO.getTurn(), board.getTurns()], [1, 1]);
    board.add(2, 3);
    assert.deepEqual(marks(board), ['X...', '....', '...O']);
  });

  it('lets no turn leak between boards', () => {
    const [one, other] = [new TicTacToeBoard(3, 3), new TicTacToeBoard(3, 3)];
    for (const column of [0, 1, 2]) for (const board of [one, other]) board.add(0, column);
    assert.deepEqual([marks(one)[0], marks(other)[0]], ['XOX', 'XOX']);
  });

  it('takes sides of 3 to 19, and a line of 3 to the longer side', () => {
    assert.equal(new TicTacToeBoard(4, 19).getWinLength(), 4);
    assert.equal(new TicTacToeBoard(3, 19, 19).getWinLength(), 19);
    assert.throws(
      () => new TicTacToeBoard(2, 3),
      /rows must be a whole number from 3 to 19, not 2/,
    );
    assert.throws(() => new TicTacToeBoard(3, 20), /columns/);
    assert.throws(
      () => new TicTacToeBoard(3, 4, 5),
      /winLength must be a whole number from 3 to 4/,
    );
  });

  it('is cleared by a new size, and unchanged by a refused one', () => {
    const board = played(3, 3, undefined, [[0, 0]]);
    assert.throws(() => board.setRows(20), /rows/);
    assert.equal(board.getTurns(), 1);
    board.setColumns(4);
    assert.deepEqual([marks(board), board.getTurns()], [['....', '....', '....'], 0]);
  });

  it('judges its marks by a new win length, and refuses one that cannot fit', () => {
    const moves = [0, 1, 2]
      .flatMap((column) => [
        [0, column],
        [1, column],
      ])
      .slice(0, 5);
    const board = played(4, 4, undefined, moves);
    assert.equal(board.winner(), false);
    assert.throws(() => board.setWinLength(5), RangeError);
    board.setWinLength(3);
    assert.equal(board.winner(), true);
  });

  it('refuses a cell with a mark of another name', () => {
    const board = played(3, 3, undefined, [
      [0, 0],
      [1, 1],
    ]);
    const [cells, stranger] = [board.getCells(), new XO()];
    stranger.setName('Z');
    cells[1][1] = stranger;
    assert.throws(() => board.setCells(cells), /named X or O/);
  });

  it('checks and recounts new cells, and refuses a count that disagrees', () => {
    const board = new TicTacToeBoard(3, 3);
    const cells = played(3, 3, undefined, [
      [0, 0],
      [1, 1],
      [2, 2],
    ]).getCells();
    board.setCells(cells);
    assert.equal(board.getTurns(), 3);
    assert.throws(() => board.setTurns(2), /holds 3 marks/);
    assert.throws(() => board.setCells(cells.slice(1)), /3 rows of 3/);
    cells[1][1] = null;
    assert.throws(() => board.setCells(cells), /2 X and 0 O/);
    assert.deepEqual(marks(board), ['X..', '.O.', '..X']);
  });

  it('draws its grid with numbered rows and columns', () => {
    assert.equal(
      String(
        played(3, 3, undefined, [
          [0, 0],
          [1, 2],
        ]),
      ),
      [
        '   1   2   3',
        '1  X |   |',
        '  ---+---+---',
        '2    |   | O',
        '  ---+---+---',
        '3    |   |',
      ].join('\n'),
    );
    const large = String(played(12, 12, undefined, [[11, 11]])).split('\n');
    assert.equal(large.at(-1).indexOf('X'), large[0].indexOf('12') + 1);
  });
});
