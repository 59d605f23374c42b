import assert from 'node:assert/strict';
import { Round } from '../../../src/domain/dots/Round';
import { puzzleRound, Rounds } from '../../../src/domain/dots/Rounds';
import { STEPS } from '../../../src/domain/geometry';
import { reviveRounds, saveRounds } from '../../../src/host/dots/savedRounds';

function advance(rounds: Rounds, moves: number) {
  const round = rounds.getCurrent();
  for (let made = 0; made < moves && !round.getGame().isWon(); made++) {
    round.move(round.solution()[0]);
  }
}

function inPuzzle(number: number, moves: number) {
  const rounds = new Rounds(puzzleRound(number));
  advance(rounds, moves);
  return rounds;
}

const where = (rounds: Rounds) => {
  const round = rounds.getCurrent();
  return [round.puzzle?.number, round.getMoves().length];
};

describe('Rounds', () => {
  it('keeps the moves of each unfinished puzzle, also when stored', () => {
    let rounds = inPuzzle(9, 3);
    const position = String(rounds.getCurrent().getGame());
    rounds.continuePuzzle(10);
    advance(rounds, 2);
    rounds.play(new Round({ x: 0, y: 0 }));
    rounds = reviveRounds(JSON.parse(JSON.stringify(saveRounds(rounds))));
    rounds.continuePuzzle(9);
    assert.equal(String(rounds.getCurrent().getGame()), position);
    rounds.continuePuzzle(9);
    assert.deepEqual(where(rounds), [9, 3]);
    rounds.continuePuzzle(10);
    assert.deepEqual(where(rounds), [10, 2]);
  });

  it('starts a solved puzzle afresh, and has nothing of it to resume', () => {
    const rounds = inPuzzle(3, Infinity);
    rounds.continuePuzzle(3);
    assert.deepEqual([where(rounds), rounds.getLastLeft()], [[3, 0], undefined]);
  });

  it('resumes what was last left unfinished, however many fresh rounds came between', () => {
    const rounds = new Rounds();
    rounds.resume();
    rounds.getCurrent().move(STEPS.left);
    for (const number of [1, 2, 3]) rounds.continuePuzzle(number);
    advance(rounds, 2);
    rounds.resume();
    assert.deepEqual(where(rounds), [undefined, 1]);
    rounds.resume();
    assert.deepEqual(where(rounds), [3, 2]);
  });

  it('restarts where it began, and gives the old moves back only to resume', () => {
    const rounds = inPuzzle(9, 3);
    rounds.restart();
    rounds.continuePuzzle(10);
    rounds.continuePuzzle(9);
    assert.deepEqual(where(rounds), [9, 0]);
    rounds.resume();
    assert.deepEqual(where(rounds), [9, 3]);

    const classic = new Rounds(new Round({ x: -4, y: 7 }));
    classic.getCurrent().move(STEPS.up);
    classic.restart();
    classic.getCurrent().undo();
    assert.deepEqual(classic.getCurrent().getPosition(), { x: -4, y: 7 });
  });

  it('keeps a classic game that a puzzle has displaced, also when stored', () => {
    let rounds = new Rounds();
    rounds.getCurrent().move(STEPS.left);
    rounds.continuePuzzle(9);
    advance(rounds, 2);
    rounds.play(new Round({ x: 0, y: 0 }));
    rounds = reviveRounds(JSON.parse(JSON.stringify(saveRounds(rounds))));
    const resumed = [0, 1, 2].map(() => (rounds.resume(), where(rounds)));
    assert.deepEqual(resumed, [
      [9, 2],
      [undefined, 1],
      [9, 2],
    ]);
  });

  it('no longer offers a puzzle that has been taken up again', () => {
    const rounds = inPuzzle(9, 3);
    rounds.continuePuzzle(10);
    rounds.continuePuzzle(9);
    assert.deepEqual([rounds.getLastLeft(), rounds.getUnfinished().size], [undefined, 0]);
  });
});
