import assert from 'node:assert/strict';
import { stateOf } from '../../../src/host/ticTacToe/describeTable';
import { reviveTables, saveTables } from '../../../src/host/ticTacToe/savedTables';
import { Tables } from '../../../src/host/ticTacToe/Tables';

const X_WINS = [0, 3, 1, 4, 2];

function between(setUp = {}) {
  const tables = new Tables();
  tables.startSeries({ playerX: 'Ada', playerO: 'Bo', ...setUp });
  return tables;
}

function play(tables: Tables, cells: number[]) {
  const match = tables.getCurrent().series.getMatch();
  for (const cell of cells) match.place({ row: Math.floor(cell / 3), column: cell % 3 });
}

const state = (tables: Tables) => stateOf(tables.getCurrent());
const stored = (tables: Tables) => reviveTables(JSON.parse(JSON.stringify(saveTables(tables))));
const after = (tables: Tables, change: string, times: number, read) =>
  Array.from({ length: times }, () => (tables[change](), read(state(tables))));

describe('Tic-tac-toe games', () => {
  it('go round the boards with the score, and round the opponents with the names', () => {
    const tables = between();
    play(tables, X_WINS);
    const boards = after(tables, 'nextBoard', 3, ({ rows, score }) => `${rows}: ${score.X}`);
    assert.deepEqual(boards, ['4: 1', '15: 1', '3: 1']);
    assert.deepEqual(
      after(stored(tables), 'nextOpponent', 4, ({ players }) => `${players.X}, ${players.O}`),
      ['Ada, Computer (easy)', 'Ada, Computer (medium)', 'Ada, Computer (best)', 'Ada, Bo'],
    );
  });

  it('swap names and points with the sides', () => {
    const tables = between();
    play(tables, X_WINS);
    tables.swapSides();
    const { players, score, board } = state(tables);
    assert.deepEqual(players, { X: 'Bo', O: 'Ada' });
    assert.deepEqual([score, board.join('')], [{ X: 0, O: 1, ties: 0 }, '.........']);

    const alone = between({ playerO: undefined, computer: 'O' });
    alone.swapSides();
    assert.deepEqual([state(alone).players.O, state(alone).computer], ['Ada', 'X']);
  });

  it('keep the names from one opponent to the next, on whichever side', () => {
    let tables = between();
    const names = (opponent) => {
      tables.startSeries(tables.against(opponent));
      tables = stored(tables);
      return Object.values(state(tables).players).join(', ');
    };
    assert.equal(names({ computer: 'O', level: 'easy' }), 'Ada, Computer (easy)');
    assert.equal(names({ computer: 'X', level: 'best' }), 'Computer (best), Ada');
    assert.equal(names({}), 'Bo, Ada');
    tables = between({ playerO: undefined });
    assert.equal(names({ computer: 'X', level: 'easy' }), 'Computer (easy), Ada');
    assert.equal(names({}), 'Player X, Ada');
  });

  it('resume the unfinished game with its moves, names and score, and back again', () => {
    let tables = between();
    play(tables, X_WINS);
    tables.rematch();
    play(tables, [4, 0]);
    const left = state(tables);
    tables.startSeries({ rows: 4, columns: 4 });
    tables.rematch();
    play(tables, [0]);
    const other = state(tables);
    tables = stored(tables);
    assert.deepEqual(
      after(tables, 'resume', 2, (each) => each),
      [left, other],
    );
  });

  it('resume nothing after a finished game', () => {
    const tables = between();
    play(tables, X_WINS);
    tables.startSeries({});
    assert.equal(tables.resume(), false);
  });

  it('lose no point that was won while a game of the same series waited', () => {
    const tables = between();
    play(tables, [4]);
    tables.rematch();
    play(tables, X_WINS);
    tables.swapSides();
    tables.resume();
    const { players, score, board } = state(tables);
    assert.deepEqual([players.X, score.X, score.O, board[1]], ['Ada', 1, 0, '.X.']);
  });

  it('give back a score that a change of opponent has left', () => {
    const tables = between();
    play(tables, X_WINS);
    after(tables, 'nextOpponent', 2, String);
    assert.equal(state(tables).score.X, 0);
    tables.resume();
    assert.deepEqual([state(tables).players.O, state(tables).score.X], ['Bo', 1]);
  });

  it('refuse a change of board, opponent or sides in mid-game', () => {
    const tables = between();
    play(tables, [4]);
    for (const change of ['nextBoard', 'nextOpponent', 'swapSides']) {
      assert.throws(() => tables[change](), /under way/);
    }
  });
});
