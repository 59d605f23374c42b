import assert from 'node:assert/strict';
import { firstUnsolved, matchEntry, puzzleEntry, tally } from '../../src/domain/records';

describe('records', () => {
  const entries = [
    puzzleEntry(1, 8, 12),
    puzzleEntry(1, 8, 9),
    puzzleEntry(3, 4, 4),
    matchEntry('a1', 'best', 'tie'),
    matchEntry('b2', 'best', 'tie'),
    matchEntry('c3', 'easy', 'win'),
    '.DS_Store',
  ];

  it('keep the best of each puzzle and count each match, in any order', () => {
    const records = tally(entries);
    assert.deepEqual(records.puzzles, { 1: { moves: 9, par: 8 }, 3: { moves: 4, par: 4 } });
    assert.deepEqual(records.results.best, { win: 0, tie: 2, loss: 0 });
    assert.deepEqual(tally(entries.toReversed()), records);
  });

  it('know the first puzzle still to solve', () => assert.equal(firstUnsolved(tally(entries)), 2));
});
