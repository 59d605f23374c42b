import assert from 'node:assert/strict';
import { matchEntry, puzzleEntry, tally } from '../../../src/domain/records';
import { reviveRound, saveRound } from '../../../src/host/dots/savedRound';
import { check } from '../../../src/host/schemas';
import { foundSheet, notes } from '../../../src/host/sheet/sheetSchemas';
import { reviveTable, saveTable } from '../../../src/host/ticTacToe/table';
import { sampleRecords, sampleState } from './samples';

const state = sampleState();
const asStored = (value) => JSON.parse(JSON.stringify(value));

describe('The stored formats', () => {
  it('replay a Dots puzzle, and write it back the same', () => {
    const round = reviveRound(state.dots.data);
    assert.equal(String(round.getGame()), 'Player[2](6,0) Dot(-,-) Dot(3,2) Dot(-,-)');
    assert.deepEqual(asStored(saveRound(round)), state.dots.data);
  });

  it('replay a tic-tac-toe series, and write it back the same', () => {
    const table = reviveTable(state.ticTacToe.data);
    assert.equal(table.series.getMatch().getTurn(), 'O');
    assert.deepEqual(table.series.getScore(), { X: 1, O: 0, ties: 0 });
    assert.deepEqual(asStored(saveTable(table)), state.ticTacToe.data);
  });

  it("keep every field of a sheet's frames and notes", () => {
    const { found } = state.sprite.data.sheet;
    assert.deepEqual(check(foundSheet, found, 'It'), found);
    for (const key of ['sheet:mascot', 'sheet:file:///sheets/discs.png']) {
      assert.deepEqual(check(notes, state[key].data, 'It'), state[key].data);
    }
  });

  it('add up the records, passing over names from elsewhere', () => {
    assert.deepEqual(tally([...sampleRecords, '.DS_Store', 'match-1-grandmaster-win']), {
      puzzles: { 3: { moves: 4, par: 4 }, 20270309: { moves: 21, par: 17 } },
      results: {
        easy: { win: 2, tie: 1, loss: 0 },
        medium: { win: 0, tie: 0, loss: 0 },
        best: { win: 0, tie: 0, loss: 1 },
      },
    });
    assert.ok(sampleRecords.includes(puzzleEntry(3, 4, 6)));
    assert.ok(sampleRecords.includes(matchEntry('3a1b2c3d4e5f60718293a4b5', 'best', 'loss')));
  });

  for (const [revive, key, damage, cause] of [
    [reviveRound, 'dots', { moves: [[0, 1]] }, /runs into a wall/],
    [reviveRound, 'dots', { moves: [[1]] }, /"moves\.0\.1"/],
    [reviveRound, 'dots', { puzzle: 0 }, /"puzzle" must be a whole number from 1/],
    [reviveTable, 'ticTacToe', { moves: Array(2).fill([0, 0]) }, /already taken/],
    [reviveTable, 'ticTacToe', { cursor: [3, 0] }, /cursor is off the board/],
    [reviveTable, 'ticTacToe', { recordId: '../x' }, /"recordId" must be letters and digits/],
    [reviveTable, 'ticTacToe', { options: { rows: 99 } }, /rows/i],
  ] as const) {
    it(`refuse ${key} with ${JSON.stringify(damage)}`, () => {
      assert.throws(() => revive({ ...state[key].data, ...damage }), cause);
    });
  }
});
