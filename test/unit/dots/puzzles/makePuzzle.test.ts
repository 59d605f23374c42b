import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { makeFirstEdition, makePuzzle } from '../../../../src/domain/dots/puzzles/makePuzzle';
import { MAX_PUZZLE } from '../../../../src/domain/dots/puzzles/puzzle';
import { solve } from '../../../../src/domain/dots/puzzles/solve';
import { Random } from '../../../../src/domain/Random';
import { BANDS, brokenPromises, canBeLost, greedPenalty, greedyTotals, median } from './promises';

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

const made = new Map();
/** Several tests read the first 300, which take a while to make. */
function puzzleOf(number: number) {
  if (!made.has(number)) made.set(number, makePuzzle(number));
  return made.get(number);
}

function fingerprint(numbers: number[], make = puzzleOf) {
  const facts = numbers
    .map(make)
    .map(({ terrain, start, dots, par }) => [
      terrain,
      start.x,
      start.y,
      dots.map(({ x, y }) => [x, y]),
      par,
    ]);
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 16);
}

describe('makePuzzle', () => {
  // People's records refer to these numbers. If one of these fails, mend the code, not the test.
  describe('never changes', () => {
    it('a whole puzzle', () => {
      assert.deepEqual(makePuzzle(7), {
        number: 7,
        terrain: ['~.~~###', '~#~~~..', '~~~~~..', '~~~#~~~', '..~~~~~', '..~~~#~', '###~~.~'],
        start: { x: 1, y: 4 },
        dots: [
          { x: 4, y: 1 },
          { x: 6, y: 4 },
          { x: 3, y: 4 },
        ],
        par: 7,
      });
      assert.deepEqual(makePuzzle(30), {
        number: 30,
        terrain: [
          '###~~~~~###',
          '#~~~~#~~~~#',
          '~~~#~~~#~~~',
          '~~~~~#~~~~~',
          '.#~~###~~#.',
          '~~~~~#~~~~~',
          '~~~~~~~~~~~',
          '#~~~~~~~~~#',
          '###~#~#~###',
        ],
        start: { x: 0, y: 4 },
        dots: [
          { x: 4, y: 7 },
          { x: 7, y: 0 },
          { x: 10, y: 5 },
        ],
        par: 17,
      });
      assert.deepEqual(makePuzzle(20270309), {
        number: 20270309,
        terrain: [
          '~~~#~#~~~..',
          '~#~#~#~##~.',
          '~~~~~#~~~~#',
          '~~~~~~~##~#',
          '#~~~~~~~~~#',
          '#~##~~~~~~~',
          '#~~~~#~~~~~',
          '.~##~#~#~#~',
          '..~~~#~#~~~',
        ],
        start: { x: 10, y: 1 },
        dots: [
          { x: 0, y: 3 },
          { x: 6, y: 8 },
          { x: 2, y: 0 },
        ],
        par: 15,
      });
    });

    it('a whole puzzle of the second edition', () => {
      assert.deepEqual(makePuzzle(200), {
        number: 200,
        terrain: [
          '###~#~~####',
          '##~~~~~~~##',
          '#.~~~~~~~~#',
          '~#~~#~~~#~~',
          '~~~..#..~~~',
          '#~~#~#~~#~~',
          '#~~~~~~~~~#',
          '##~#~~~~~##',
          '###~~~~####',
        ],
        start: { x: 1, y: 2 },
        dots: [
          { x: 2, y: 1 },
          { x: 7, y: 3 },
          { x: 9, y: 5 },
        ],
        par: 27,
        edition: 2,
      });
    });

    it('the first 300 or the last 20, in either edition', () => {
      const [first, last] = [range(1, 300), range(MAX_PUZZLE - 19, MAX_PUZZLE)];
      assert.equal(fingerprint(first, makeFirstEdition), '867d385c878159ee');
      assert.equal(fingerprint(last, makeFirstEdition), '3efc5ce1e7e56195');
      assert.equal(fingerprint(first), '398aa141d08ea2ed');
      assert.equal(fingerprint(last), 'c39fb7fcb40a0081');
    });

    it('the first 30 or a month of daily puzzles, which have one edition', () => {
      assert.deepEqual(range(1, 30).map(makePuzzle), range(1, 30).map(makeFirstEdition));
      assert.equal(fingerprint(range(20270301, 20270331)), '1600cb30e2f58f44');
    });
  });

  it('gets harder with every band up to 300, and stays so', () => {
    const medianOf = (measure, [first, last]: number[]) =>
      median(range(first, last).map(puzzleOf).map(measure));
    const pars = [...BANDS, [1_000_001, 1_000_050]].map((band) => medianOf(({ par }) => par, band));
    assert.deepEqual(pars, [11, 18, 20, 22, 24, 26, 28, 29, 29]);
    assert.deepEqual(
      [BANDS[1], BANDS[3], BANDS[4], BANDS[6]].map((band) => medianOf(greedPenalty, band)),
      [2, 3, 4, 5],
    );
  });

  it('keeps its promises on the first 45 and on a sample of the rest', () => {
    const random = new Random(1);
    const sample = range(1, 20).map(() => 1 + random.integer(MAX_PUZZLE));
    for (const number of [...range(1, 45), ...sample, MAX_PUZZLE]) {
      const puzzle = makePuzzle(number);
      const solution = solve(puzzle.terrain, puzzle.start, puzzle.dots) ?? [];
      assert.equal(puzzle.number, number);
      assert.deepEqual(brokenPromises(puzzle, solution), [], `puzzle ${number}`);
    }
  });

  it('gives a lesson with the first six only', () => {
    assert.deepEqual(
      range(1, 12).filter((number) => makePuzzle(number).lesson),
      range(1, 6),
    );
  });

  it('brings in ice with the second puzzle, and a dot on it with the third', () => {
    const underDots = (number: number) => {
      const { terrain, dots } = makePuzzle(number);
      return dots.map(({ x, y }) => terrain[y]![x]).join('');
    };
    assert.doesNotMatch(makePuzzle(1).terrain.join(''), /~/);
    assert.match(makePuzzle(2).terrain.join(''), /~/);
    assert.deepEqual([2, 3].map(underDots), ['...', '.~.']);
  });

  it('makes the nearest dot the wrong one in the lesson on order', () => {
    const puzzle = makePuzzle(5);
    assert.deepEqual(greedyTotals(puzzle, puzzle.start, 1), [puzzle.par + 2]);
  });

  it('sets no trap before number 40, but for the lesson on one-way slides', () => {
    assert.deepEqual(
      range(1, 39).filter((number) => canBeLost(makePuzzle(number))),
      [6],
    );
  });

  it('refuses a number that is no puzzle', () => {
    for (const number of [0, -1, 1.5, NaN, Infinity, MAX_PUZZLE + 1]) {
      assert.throws(() => makePuzzle(number), /There is no puzzle .*from 1 to 99999999/);
    }
  });
});
