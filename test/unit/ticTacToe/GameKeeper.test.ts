import assert from 'node:assert/strict';
import { stateOf } from '../../../src/host/ticTacToe/describeGame';
import { reviveGames, saveGames } from '../../../src/host/ticTacToe/savedGames';
import { GameKeeper } from '../../../src/host/ticTacToe/GameKeeper';

const X_WINS = [0, 3, 1, 4, 2];

function between(setUp = {}) {
  const games = new GameKeeper();
  games.startSeries({ playerX: 'Ada', playerO: 'Bo', ...setUp });
  return games;
}

function play(games: GameKeeper, cells: number[]) {
  const match = games.getCurrent().series.getMatch();
  for (const cell of cells) match.place({ row: Math.floor(cell / 3), column: cell % 3 });
}

const state = (games: GameKeeper) => stateOf(games.getCurrent());
const stored = (games: GameKeeper) => reviveGames(JSON.parse(JSON.stringify(saveGames(games))));
const after = (games: GameKeeper, change: string, times: number, read) =>
  Array.from({ length: times }, () => (games[change](), read(state(games))));

describe('Tic-tac-toe games', () => {
  it('go round the boards with the score, and round the opponents with the names', () => {
    const games = between();
    play(games, X_WINS);
    const boards = after(games, 'nextBoard', 3, ({ rows, score }) => `${rows}: ${score.X}`);
    assert.deepEqual(boards, ['4: 1', '15: 1', '3: 1']);
    assert.deepEqual(
      after(stored(games), 'nextOpponent', 4, ({ players }) => `${players.X}, ${players.O}`),
      ['Ada, Computer (easy)', 'Ada, Computer (medium)', 'Ada, Computer (best)', 'Ada, Bo'],
    );
  });

  it('swap names and points with the sides', () => {
    const games = between();
    play(games, X_WINS);
    games.swapSides();
    const { players, score, board } = state(games);
    assert.deepEqual(players, { X: 'Bo', O: 'Ada' });
    assert.deepEqual([score, board.join('')], [{ X: 0, O: 1, ties: 0 }, '.........']);

    const alone = between({ playerO: undefined, computer: 'O' });
    alone.swapSides();
    assert.deepEqual([state(alone).players.O, state(alone).computer], ['Ada', 'X']);
  });

  it('keep the names from one opponent to the next, on whichever side', () => {
    let games = between();
    const names = (opponent) => {
      games.startSeries(games.optionsAgainst(opponent));
      games = stored(games);
      return Object.values(state(games).players).join(', ');
    };
    assert.equal(names({ computer: 'O', level: 'easy' }), 'Ada, Computer (easy)');
    assert.equal(names({ computer: 'X', level: 'best' }), 'Computer (best), Ada');
    assert.equal(names({}), 'Bo, Ada');
    games = between({ playerO: undefined });
    assert.equal(names({ computer: 'X', level: 'easy' }), 'Computer (easy), Ada');
    assert.equal(names({}), 'Player X, Ada');
  });

  it('resume the unfinished game with its moves, names and score, and back again', () => {
    let games = between();
    play(games, X_WINS);
    games.rematch();
    play(games, [4, 0]);
    const left = state(games);
    games.startSeries({ rows: 4, columns: 4 });
    games.rematch();
    play(games, [0]);
    const other = state(games);
    games = stored(games);
    assert.deepEqual(
      after(games, 'resume', 2, (each) => each),
      [left, other],
    );
  });

  it('resume nothing after a finished game', () => {
    const games = between();
    play(games, X_WINS);
    games.startSeries({});
    assert.equal(games.getLastLeft(), undefined);
  });

  it('lose no point that was won while a game of the same series waited', () => {
    const games = between();
    play(games, [4]);
    games.rematch();
    play(games, X_WINS);
    games.swapSides();
    games.resume();
    const { players, score, board } = state(games);
    assert.deepEqual([players.X, score.X, score.O, board[1]], ['Ada', 1, 0, '.X.']);
  });

  it('give back a score that a change of opponent has left', () => {
    const games = between();
    play(games, X_WINS);
    after(games, 'nextOpponent', 2, String);
    assert.equal(state(games).score.X, 0);
    games.resume();
    assert.deepEqual([state(games).players.O, state(games).score.X], ['Bo', 1]);
  });

  it('keep a game with moves rather than an empty board, with the latest score', () => {
    const games = between();
    play(games, [4, 0]);
    games.rematch();
    play(games, X_WINS);
    games.nextOpponent();
    play(games, X_WINS);
    games.nextOpponent();
    games.resume();
    assert.deepEqual([state(games).board, state(games).score.X], [['O..', '.X.', '...'], 1]);
  });

  it('keep the names and score of a finished match that resume leaves', () => {
    const games = between({ playerX: 'Cy' });
    play(games, [4]);
    games.startSeries({ playerX: 'Ada' });
    play(games, X_WINS);
    const seen = after(games, 'resume', 2, ({ players, score }) => `${players.X} ${score.X}`);
    assert.deepEqual(seen, ['Cy 0', 'Ada 1']);
  });

  it("keep each pair's points, whoever plays in between and whatever Resume holds", () => {
    let games = between();
    play(games, [4]);
    games.rematch();
    play(games, X_WINS);
    const points = (setUp) => {
      games.startSeries({ ...setUp, keepScore: true });
      games = stored(games);
      return `${state(games).score.X}–${state(games).score.O}`;
    };
    assert.equal(points({ playerX: 'Ada', playerO: 'Bo', rows: 4 }), '1–0');
    assert.equal(points({ playerX: 'Ada', playerO: 'Cy' }), '0–0');
    assert.equal(points({ playerX: 'Bo', playerO: 'Ada' }), '0–1');
    assert.deepEqual(
      after(games, 'nextOpponent', 4, ({ score }) => score.O),
      [0, 0, 0, 1],
    );
    games.resume();
    assert.deepEqual(
      [state(games).players.X, state(games).score.X, state(games).board[1]],
      ['Ada', 1, '.X.'],
    );
    games.startSeries({ playerX: 'Ada', playerO: 'Bo' });
    assert.equal(points({ playerX: 'Ada', playerO: 'Bo' }), '0–0');
  });

  it('refuse a change of board, opponent or sides in mid-game', () => {
    const games = between();
    play(games, [4]);
    for (const change of ['nextBoard', 'nextOpponent', 'swapSides']) {
      assert.throws(() => games[change](), /under way/);
    }
  });
});
