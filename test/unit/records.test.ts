import assert from 'node:assert/strict';
import {
  firstUnsolved,
  matchEntry,
  puzzleEntry,
  resultsAgainst,
  tally,
} from '../../src/domain/records';

describe('records', () => {
  const three = { rows: 15, columns: 15, winLength: 3 };
  const five = { ...three, winLength: 5 };
  const entries = [
    puzzleEntry(1, 8, 12),
    puzzleEntry(1, 8, 9),
    puzzleEntry(3, 4, 4),
    matchEntry('a1', five, 'best', 'tie'),
    matchEntry('b2', five, 'best', 'tie'),
    matchEntry('c3', five, 'easy', 'win'),
    matchEntry('d4', three, 'best', 'win'),
    'match-e5-best-loss',
    '.DS_Store',
  ];

  it('keep the best of each puzzle and count each match by its board, in any order', () => {
    const records = tally(entries);
    assert.deepEqual(records.puzzles, { 1: { moves: 9, par: 8 }, 3: { moves: 4, par: 4 } });
    assert.deepEqual(resultsAgainst(records, 'best', five), { win: 0, tie: 2, loss: 0 });
    assert.deepEqual(resultsAgainst(records, 'best', three), { win: 1, tie: 0, loss: 0 });
    assert.deepEqual(resultsAgainst(records, 'best'), { win: 0, tie: 0, loss: 1 });
    assert.deepEqual(tally(entries.toReversed()), records);
  });

  it('know the first puzzle still to solve', () => assert.equal(firstUnsolved(tally(entries)), 2));
});
