import assert from 'node:assert/strict';
import { matchEntry, puzzleEntry, resultsAgainst, tally } from '../../../src/domain/records';
import { reviveRounds, saveRounds } from '../../../src/host/dots/savedRounds';
import { reviveGames, saveGames } from '../../../src/host/ticTacToe/savedGames';
import { sampleRecords, sampleState, sampleStateV2 } from './samples';

const state = sampleState();
const asStored = (value) => JSON.parse(JSON.stringify(value));

describe('The stored formats', () => {
  it('replay a Dots puzzle of version 1, and write all of it back', () => {
    const rounds = reviveRounds(state.dots.data);
    assert.equal(
      String(rounds.getCurrent().getGame()),
      'Player[2](6,0) Dot(-,-) Dot(3,2) Dot(-,-)',
    );
    assert.deepEqual(asStored(saveRounds(rounds)), { ...state.dots.data, unfinished: [] });
  });

  it('replay a tic-tac-toe series of version 1, and write all of it back', () => {
    const games = reviveGames(state.ticTacToe.data);
    const { series, seriesId } = games.getCurrent();
    assert.equal(series.getMatch().getTurn(), 'O');
    assert.deepEqual(series.getScore(), { X: 1, O: 0, ties: 0 });
    assert.deepEqual(asStored(saveGames(games)), {
      ...state.ticTacToe.data,
      seriesId,
      isSwapped: false,
    });
  });

  it('write version 2 of both games back the same', () => {
    const { dots, ticTacToe } = sampleStateV2;
    assert.deepEqual(asStored(saveRounds(reviveRounds(dots.data))), dots.data);
    assert.deepEqual(asStored(saveGames(reviveGames(ticTacToe.data))), ticTacToe.data);
  });

  it('add up the records, passing over names from elsewhere', () => {
    const records = tally([...sampleRecords, '.DS_Store', 'match-1-grandmaster-win']);
    assert.deepEqual(records.puzzles, {
      3: { moves: 4, par: 4 },
      20270309: { moves: 21, par: 17 },
    });
    assert.deepEqual(
      (['easy', 'medium', 'best'] as const).map((level) => resultsAgainst(records, level)),
      [
        { win: 2, tie: 1, loss: 0 },
        { win: 0, tie: 0, loss: 0 },
        { win: 0, tie: 0, loss: 1 },
      ],
    );
    assert.ok(sampleRecords.includes(puzzleEntry(3, 4, 6)));
    const board = { rows: 6, columns: 7, winLength: 4 };
    assert.equal(matchEntry('3a1b', board, 'best', 'loss'), 'match-3a1b_6x7x4-best-loss');
  });

  for (const [revive, key, damage, cause] of [
    [reviveRounds, 'dots', { moves: [[0, 1]] }, /runs into a wall/],
    [reviveRounds, 'dots', { moves: [[1]] }, /"moves\.0\.1"/],
    [reviveRounds, 'dots', { puzzle: 0 }, /"puzzle" must be a whole number from 1/],
    [reviveRounds, 'dots', { unfinished: [[3, 'RX']] }, /the letters U, D, L and R/],
    [reviveGames, 'ticTacToe', { moves: Array(2).fill([0, 0]) }, /already taken/],
    [reviveGames, 'ticTacToe', { cursor: [3, 0] }, /cursor is off the board/],
    [reviveGames, 'ticTacToe', { recordId: '../x' }, /"recordId" must be letters and digits/],
    [reviveGames, 'ticTacToe', { options: { rows: 99 } }, /rows/i],
  ] as const) {
    it(`refuse ${key} with ${JSON.stringify(damage)}`, () => {
      assert.throws(() => revive({ ...state[key].data, ...damage }), cause);
    });
  }
});
