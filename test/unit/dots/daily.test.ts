import assert from 'node:assert/strict';
import { dayBefore, isDay, isInTime, streakOn } from '../../../src/domain/dots/daily';
import { makeFirstEdition, makePuzzle } from '../../../src/domain/dots/puzzles/makePuzzle';
import { resultLine } from '../../../src/domain/dots/resultLine';
import { Rounds } from '../../../src/domain/dots/Rounds';
import { tally, winEntry } from '../../../src/domain/records';
import { reviveRounds, saveRounds } from '../../../src/host/dots/savedRounds';

const solvedOn = (...days: number[]) => days.map((day) => `puzzle-${day}-par-15-in-23`);

describe('A day', () => {
  it('follows the one before it as in the calendar, from 1999 to 2101', () => {
    const numberOf = (day: number) =>
      Number(new Date(Date.UTC(1999, 0, day)).toISOString().slice(0, 10).replaceAll('-', ''));
    for (let day = 1; day < 103 * 365; day++) {
      assert.ok(isDay(numberOf(day)));
      assert.equal(dayBefore(numberOf(day)), numberOf(day - 1));
    }
  });

  it('is no other number', () => {
    const others = [31, 10101, 9991231, 20270229, 21000229, 20270431, 20270300, 20271301, 20270001];
    assert.deepEqual(others.filter(isDay), []);
  });
});

describe('The streak', () => {
  const solved = new Set([20271229, 20271231, 20280101, 20280102, 20280104]);

  it('lives through the day after the last win, and no longer', () => {
    const days = [20271228, 20271231, 20280101, 20280102, 20280103, 20280104, 20280105, 20280106];
    assert.deepEqual(
      days.map((today) => streakOn(today, solved)),
      [0, 1, 2, 3, 3, 1, 1, 0],
    );
  });

  it('needs 29 February only in a leap year', () => {
    assert.equal(streakOn(20270301, new Set([20270228, 20270301])), 2);
    assert.equal(streakOn(20280301, new Set([20280228, 20280301])), 1);
  });

  it('takes a win on the day, or before 3 in the morning if it was opened on the day', () => {
    const counts = (day: number, hour: number, opened = [day]) =>
      isInTime(day, { today: 20270401, hour }, opened);
    assert.deepEqual([counts(20270401, 23, []), counts(20270331, 2)], [true, true]);
    assert.deepEqual(
      [counts(20270331, 3), counts(20270331, 0, []), counts(20270330, 0), counts(20270402, 23)],
      [false, false, false, false],
    );
  });

  it('knows which puzzles were opened on their day, also when stored', () => {
    const rounds = new Rounds();
    const open = (number: number, today: number) => {
      rounds.continuePuzzle(number);
      rounds.noteDay(today);
    };
    for (const day of [20270307, 20270308, 20270309, 20270309]) open(day, day);
    open(20270310, 20270309);
    const revived = reviveRounds(JSON.parse(JSON.stringify(saveRounds(rounds))));
    assert.deepEqual(revived.getOpenedDays(), [20270308, 20270309]);
  });

  it('counts plain records of daily puzzles, and gives a win on another day only its stars', () => {
    const late = winEntry(makePuzzle(20270309), 15, false);
    assert.equal(late, 'puzzle-20270309-par-15-in-15-another-day');
    const { days, puzzles } = tally([...solvedOn(20270308, 12), late]);
    assert.deepEqual([[...days], puzzles[20270309]], [[20270308], { moves: 15, par: 15 }]);
    assert.ok(tally([late, winEntry(makePuzzle(20270309), 15, true)]).days.has(20270309));
  });
});

describe('The line to copy', () => {
  const records = tally(solvedOn(20270306, 20270307, 20270308, 20270309));
  const lineOf = (puzzle, moves: number, today = 20270309) =>
    resultLine({ puzzle, moves }, records, today);

  it('has the streak only for the daily puzzle that ends it', () => {
    const daily = makePuzzle(20270309);
    const line = 'Sidecade Dots 2027-03-09 ★★★ 15 moves (par 15)';
    assert.equal(lineOf(daily, 15), `${line}, 4-day streak`);
    assert.equal(lineOf(daily, 15, 20270310), `${line}, 4-day streak`);
    assert.equal(lineOf(daily, 15, 20270311), line);
    assert.equal(lineOf(daily, 15, 20270308), line);
    assert.equal(lineOf(makePuzzle(30), 40), 'Sidecade Dots puzzle 30 ★☆☆ 40 moves (par 17)');
  });

  it('says when the board is not the one that others get', () => {
    assert.equal(
      lineOf(makeFirstEdition(45), 17),
      'Sidecade Dots puzzle 45 ★★★ 17 moves (par 17 on its earlier board)',
    );
  });

  it("is of today's puzzle without a win on the board, if that is solved", () => {
    assert.equal(
      resultLine(undefined, records, 20270309),
      'Sidecade Dots 2027-03-09 ★★☆ 23 moves (par 15), 4-day streak',
    );
    assert.throws(() => resultLine(undefined, records, 20270310), /no result to copy yet/);
  });
});
