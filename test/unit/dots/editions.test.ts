import assert from 'node:assert/strict';
import { makeFirstEdition, makePuzzle } from '../../../src/domain/dots/puzzles/makePuzzle';
import { puzzleRound, Rounds } from '../../../src/domain/dots/Rounds';
import { bestOn, firstUnsolved, tally, winEntry } from '../../../src/domain/records';
import { reviveRounds, saveRounds } from '../../../src/host/dots/savedRounds';
import { sampleFirstEdition } from '../storage/samples';

const asStored = (rounds: Rounds) => JSON.parse(JSON.stringify(saveRounds(rounds)));
const where = (rounds: Rounds) => {
  const round = rounds.getCurrent();
  return [round.puzzle.par, round.getMoves().length, String(round.getGame())];
};
const IN_45 = [17, 9, 'Player[1](6,0) Dot(9,5) Dot(-,-) Dot(1,8)'];
const IN_64 = [17, 7, 'Player[1](3,2) Dot(7,5) Dot(3,6) Dot(-,-)'];
const IN_120 = [26, 8, 'Player[1](1,1) Dot(9,7) Dot(8,4) Dot(-,-)'];

describe('A puzzle that was stored in its first edition', () => {
  for (const { version, data } of sampleFirstEdition) {
    it(`opens on that board from version ${version}, and is stored as it was`, () => {
      const rounds = reviveRounds(data);
      assert.deepEqual(where(rounds), IN_45);
      assert.deepEqual(asStored(rounds), { unfinished: [], ...data });
    });
  }

  it('keeps its board when resumed or continued, beside others of the second', () => {
    let rounds = reviveRounds(sampleFirstEdition[1].data);
    rounds.resume();
    assert.deepEqual(where(rounds), IN_64);
    const second = [46, 47].map((number) => {
      rounds.continuePuzzle(number);
      rounds.getCurrent().move(rounds.getCurrent().solution()[0]);
      assert.deepEqual(rounds.getCurrent().puzzle, makePuzzle(number));
      return where(rounds);
    });
    const seen = [47, 120, 46, 45, 64].map((number) => {
      rounds = reviveRounds(asStored(rounds));
      rounds.continuePuzzle(number);
      return where(rounds);
    });
    assert.deepEqual(seen, [second[1], IN_120, second[0], IN_45, IN_64]);
  });

  it('restarts on that board, and comes back after the new one was begun afresh', () => {
    let rounds = reviveRounds(sampleFirstEdition[0].data);
    rounds.restart();
    assert.deepEqual(rounds.getCurrent().puzzle, makeFirstEdition(45));
    rounds.play(puzzleRound(45));
    rounds = reviveRounds(asStored(rounds));
    assert.deepEqual(rounds.getCurrent().puzzle, makePuzzle(45));
    rounds.resume();
    assert.deepEqual(where(rounds), IN_45);
  });

  it('is refused in an edition that does not exist', () => {
    assert.throws(() => reviveRounds({ ...sampleFirstEdition[0].data, edition: 3 }), /"edition"/);
  });
});

describe('Records of two editions', () => {
  const [earlier, later] = [makeFirstEdition(45), makePuzzle(45)];
  const scoreAfter = (earlierMoves: number, laterMoves: number) => {
    const entries = [winEntry(earlier, earlierMoves, false), winEntry(later, laterMoves, false)];
    assert.deepEqual(tally(entries.toReversed()).puzzles, tally(entries).puzzles);
    return tally(entries).puzzles[45];
  };

  it('have names of their own', () => {
    assert.equal(winEntry(earlier, 20, false), 'puzzle-45-par-17-in-20');
    assert.equal(winEntry(later, 20, false), 'puzzle-45-par-18-in-20-edition-2');
  });

  it('show the most stars, each by its own par, and of equals the later board', () => {
    assert.deepEqual(scoreAfter(17, 19), { moves: 17, par: 17, isEarlier: true });
    assert.deepEqual(scoreAfter(17, 18), { moves: 18, par: 18 });
    assert.deepEqual(scoreAfter(18, 27), { moves: 27, par: 18 });
  });

  it('keep a puzzle solved, but give a best only on the board where it was won', () => {
    const records = tally(Array.from({ length: 45 }, (_, at) => `puzzle-${at + 1}-par-17-in-17`));
    assert.equal(firstUnsolved(records), 46);
    assert.deepEqual([bestOn(records, earlier), bestOn(records, later)], [17, undefined]);
  });
});
