import assert from 'node:assert/strict';
import { assertAsks, assertHas, assertRefused, closeAll, run } from './commanding';
import { eventually } from './support';

const newGame = (options = {}) => run('ticTacToe.newGame', options);
const getState = async () => (await run('getState')).ticTacToe;
const marksOn = ({ board }) => board.join('').replaceAll('.', '');
const empty = ['...', '...', '...'];

/** Places marks on cells such as 23, which is row 2, column 3. */
async function place(...cells: number[]) {
  let state;
  for (const cell of cells) {
    state = await run('ticTacToe.place', { row: Math.floor(cell / 10), column: cell % 10 });
  }
  return state;
}

describe('Tic-tac-toe commands', () => {
  beforeEach(() => newGame());
  after(closeAll);

  it('play to a win and a tie, and keep the score of the series', async () => {
    assertHas(await getState(), { board: empty, turn: 'X', status: 'playing' });
    const won = await place(11, 13, 12, 22, 33, 31);
    assertHas(won, { board: ['XXO', '.O.', 'O.X'], status: 'won', winner: 'O' });
    await assertRefused(
      ['ticTacToe.place', { row: 2, column: 1 }, /over: O has won/],
      ['ticTacToe.hint', undefined, /over/],
    );
    assertHas(await run('ticTacToe.rematch'), { board: empty, turn: 'X' });
    const tie = await place(11, 22, 33, 12, 32, 31, 13, 23, 21);
    assertHas(tie, { status: 'tie', score: { X: 0, O: 1, ties: 1 } });
    assert.equal(tie.winner, undefined);
  });

  it('play on other boards, between named players', async () => {
    await newGame({ rows: 3, columns: 5, winLength: 4, playerX: 'Ada', playerO: 'Bo' });
    assertHas(await place(12, 21, 13, 22, 14, 23), { status: 'playing' });
    assertHas(await place(15), {
      board: ['.XXXX', 'OOO..', '.....'],
      winner: 'X',
      players: { X: 'Ada', O: 'Bo' },
    });
    assertHas(await newGame({ rows: 19, columns: 4 }), { winLength: 4 });
  });

  it('move the cursor within the board, place there, and undo', async () => {
    assertHas(await run('ticTacToe.undo'), { board: empty, turn: 'X' });
    await run('ticTacToe.moveCursor', { dx: 9, dy: -1 });
    assertHas(await run('ticTacToe.placeAtCursor'), { board: ['..X', '...', '...'], turn: 'O' });
    assertHas(await run('ticTacToe.undo'), { board: empty, turn: 'X' });
    assertHas(await place(31), { board: ['...', '...', 'X..'] });
  });

  it('refuse illegal moves and bad arguments by name, and keep the turn', async () => {
    await place(22);
    await assertRefused(
      ['ticTacToe.place', { row: 2, column: 2 }, /already taken by X/],
      ['ticTacToe.placeAtCursor', undefined, /already taken by X/],
      ['ticTacToe.place', { row: 0, column: 1 }, /Row 0, column 1 is off the board/],
      ['ticTacToe.place', { row: 1, column: 4 }, /off the board/],
      ['ticTacToe.place', { row: 1 }, /lacks "column"/],
      ['ticTacToe.moveCursor', { dx: 'left', dy: 0 }, /"dx" must be a whole number/],
      ['ticTacToe.newGame', { rows: 2 }, /rows must be .* 3 to 19, not 2/],
      ['ticTacToe.newGame', { columns: 20 }, /columns must be .* 3 to 19, not 20/],
      ['ticTacToe.newGame', { winLength: 4 }, /winLength must be 3, not 4/],
      ['ticTacToe.newGame', { computer: 'Z' }, /"computer" must be one of "X", "O"/],
      ['ticTacToe.newGame', { level: 'hard' }, /"level" must be one of "easy"/],
      ['ticTacToe.newGame', { playerX: 7 }, /"playerX" must be text/],
      ['ticTacToe.newGame', { seed: 'one' }, /"seed" must be a whole number/],
    );
    assertHas(await place(11), { board: ['O..', '.X.', '...'] });
  });

  it('ask for a missing argument', () => assertAsks('ticTacToe.newGame', 'ticTacToe.place'));

  it('hint a win, a draw or a loss only where it is proven', async () => {
    await place(11);
    assert.deepEqual(await run('ticTacToe.hint'), { row: 2, column: 2, outcome: 'draw' });
    await place(21, 12);
    assert.deepEqual(await run('ticTacToe.hint'), { row: 1, column: 3, outcome: 'loss' });
    await place(33);
    assert.deepEqual(await run('ticTacToe.hint'), { row: 1, column: 3, outcome: 'win' });
    await newGame({ rows: 15, columns: 15, winLength: 5 });
    await place(88);
    assertHas(await run('ticTacToe.hint'), { outcome: 'unknown' });
  });

  describe('against the computer', () => {
    it('resume a game that was left in mid-thought, and get the reply', async () => {
      await newGame({ computer: 'O', level: 'best', playerX: 'Ada' });
      await Promise.all([place(11), newGame()]);
      const resumed = await run('ticTacToe.resume');
      assertHas(resumed, { board: ['X..', '.O.', '...'], turn: 'X', level: 'best' });
      assert.deepEqual(await run('ticTacToe.resume'), resumed);
    });

    it('resolve after its reply, and undo to the last turn of the person', async () => {
      const opened = await newGame({ computer: 'X' });
      assertHas(opened, { turn: 'O', level: 'medium' });
      assert.deepEqual(await run('ticTacToe.undo'), opened);
      assert.equal(marksOn(await run('ticTacToe.rematch')), 'X');

      await newGame({ computer: 'O', level: 'best' });
      assertHas(await place(11, 12), { board: ['XXO', '.O.', '...'], turn: 'X' });
      assertHas(await run('ticTacToe.undo'), { board: ['X..', '.O.', '...'], turn: 'X' });
    });

    it('play alike for one seed, and differently for others @web @oldest', async () => {
      const opening = async (seed: number) =>
        (await newGame({ computer: 'X', level: 'easy', seed })).board.join();
      const openings = [];
      for (let seed = 0; seed < 6; seed++) openings.push(await opening(seed));
      assert.ok(new Set(openings).size > 1);
      for (let seed = 0; seed < 6; seed++) assert.equal(await opening(seed), openings[seed]);
    });

    it('refuse a mark while it thinks', async () => {
      await newGame({ computer: 'O', level: 'best' });
      const first = place(11);
      await assert.rejects(place(33), { message: /still thinking/ });
      assertHas(await first, { board: ['X..', '.O.', '...'] });
    });

    it('cancel its thought by undo or a new game, so that no late answer lands @web', async () => {
      for (const cancel of [() => run('ticTacToe.undo'), () => newGame()]) {
        await newGame({ computer: 'O', level: 'best' });
        await Promise.all([place(11), cancel()]);
        // A thought that was left running would end before this later, longer one.
        await run('ticTacToe.hint');
        assertHas(await getState(), { board: empty, turn: 'X' });
      }
    });

    it('cancel its thought by quit, and resume it when the game is back', async () => {
      await newGame({ computer: 'O', level: 'best' });
      const [placed] = await Promise.all([place(11), run('quit')]);
      assert.equal(marksOn(placed), 'X');
      await closeAll();
      assert.equal(marksOn(await getState()), 'X');
      await run('ticTacToe.open');
      await eventually(async () => assertHas(await getState(), { board: ['X..', '.O.', '...'] }));
    });
  });
});
