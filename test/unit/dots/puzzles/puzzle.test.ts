import assert from 'node:assert/strict';
import {
  dailyPuzzleNumber,
  MAX_PUZZLE,
  starsFor,
} from '../../../../src/domain/dots/puzzles/puzzle';

describe('starsFor', () => {
  it('gives three at par only, and two up to half as many moves again', () => {
    assert.deepEqual(
      [15, 16, 23, 24, 500].map((moves) => starsFor(moves, 15)),
      [3, 2, 2, 1, 1],
    );
    assert.deepEqual(
      [4, 5, 6, 7].map((moves) => starsFor(moves, 4)),
      [3, 2, 2, 1],
    );
  });
});

describe('dailyPuzzleNumber', () => {
  it('reads the date as a number', () => {
    assert.equal(dailyPuzzleNumber(2027, 3, 9), 20270309);
  });

  it('rises with every day of eight years', () => {
    let previous = 1000;
    for (let day = 1; day <= 8 * 366; day++) {
      const date = new Date(Date.UTC(2026, 0, day));
      const number = dailyPuzzleNumber(
        date.getUTCFullYear(),
        date.getUTCMonth() + 1,
        date.getUTCDate(),
      );
      assert.ok(number > previous, date.toISOString());
      previous = number;
    }
  });

  it('stays above the first thousand and within the last puzzle', () => {
    assert.ok(dailyPuzzleNumber(1, 1, 1) > 1000);
    assert.ok(dailyPuzzleNumber(9999, 12, 31) <= MAX_PUZZLE);
  });

  it('refuses a date that does not exist', () => {
    const dates = [
      [2027, 0, 1],
      [2027, 13, 1],
      [2027, 2, 29],
      [2100, 2, 29],
      [2027, 4, 31],
      [2027, 1, 0],
      [2027, 1.5, 1],
      [NaN, 1, 1],
      [10000, 1, 1],
    ] as const;
    for (const [year, month, day] of dates) {
      assert.throws(() => dailyPuzzleNumber(year, month, day), /no daily puzzle for year/);
    }
  });
});
