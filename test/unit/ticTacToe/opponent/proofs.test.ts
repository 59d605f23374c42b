import assert from 'node:assert/strict';
import { Random } from '../../../../src/domain/Random';
import { findHint } from '../../../../src/domain/ticTacToe/opponent/opponent';
import { isLoss, isWin } from '../../../../src/domain/ticTacToe/opponent/scores';
import { EXHAUSTIVE, Search } from '../../../../src/domain/ticTacToe/opponent/Search';
import { SearchBoard } from '../../../../src/domain/ticTacToe/opponent/SearchBoard';
import { PlainBoard } from './PlainBoard';
import { drawn, empty, finish, nameOf, never, outOfTimeAfter, randomPosition } from './positions';

const searchOf = (position) => new Search(finish(SearchBoard.from(position)));
const hintOf = (position) => finish(findHint(position, outOfTimeAfter(300)));

/** By the exhaustive search, which prunes no move and is itself checked against plain minimax. */
function exactOutcome(position, { row, column }) {
  const cell = row * position.columns + column;
  const score = finish(searchOf(position).scoreMove(cell, EXHAUSTIVE, -1, 1));
  return ['loss', 'draw', 'win'][Math.sign(score) + 1];
}

describe('What a hint claims on larger boards', () => {
  it('agrees with plain minimax near the end of a game', () => {
    const random = new Random(1);
    const outcomes = new Set();
    for (const shape of [empty(5, 5, 4), empty(4, 6, 4), empty(3, 8, 4), empty(5, 6, 5)]) {
      for (let sample = 0; sample < 10; sample++) {
        const position = randomPosition(shape, shape.rows * shape.columns - 8, random);
        const values = new PlainBoard(position).values();
        const hint = finish(findHint(position, never));
        const best = ['win', 'draw', 'loss'].find((outcome) =>
          values.some((value) => value.outcome === outcome),
        );
        assert.equal(hint.outcome, best);
        assert.equal(values.find((value) => nameOf(value) === nameOf(hint)).outcome, best);
        outcomes.add(best);
      }
    }
    assert.equal(outcomes.size, 3);
  });

  it('agrees with the exhaustive search where only a pruned one was run', () => {
    const random = new Random(2);
    const claims = { win: 0, loss: 0 };
    for (let sample = 0; sample < 40; sample++) {
      const position = randomPosition(empty(6, 6, 4), 7 + random.integer(3), random);
      const hint = hintOf(position);
      if (hint.outcome === 'unknown') continue;
      claims[hint.outcome]++;
      const cells = hint.outcome === 'win' ? [hint] : new PlainBoard(position).freeCells();
      for (const cell of cells) assert.equal(exactOutcome(position, cell), hint.outcome);
    }
    assert.ok(claims.win >= 10 && claims.loss >= 3, JSON.stringify(claims));
  });

  it('is no loss just because the likeliest moves lose', () => {
    const { position, starred } = drawn(
      empty(5, 5, 4),
      `. . . O O
       . . . . X
       X . . . X
       . . X . O
       . * . . .`,
    );
    assert.equal(exactOutcome(position, starred[0]), 'draw');
    const cell = 5 * starred[0].row + starred[0].column;
    for (const window of [Infinity, 1e6]) {
      const search = searchOf(position);
      for (let depth = 0; depth <= 4; depth++) {
        const score = finish(search.scoreMove(cell, depth, -window, window));
        assert.ok(!isLoss(score) && !isWin(score), `depth ${depth}`);
      }
    }
  });

  it('is no chain of fours when a forced block makes a four', () => {
    // The star makes a four and an open three. O blocks with a four, and has time for the three.
    const picture = (corner) => `
      . . . . . X .
      . . . . . O .
      . . . . . O .
      . . . . . ${corner} .
      O X X X * . .
      . . . X . . .
      . . X . . . .
      . . . . . . .
      O . . . . . ${corner === 'O' ? '.' : 'O'}
      . . . O . . .`;
    const chainIn = (text) =>
      finish(searchOf(drawn(empty(15, 15, 5), text, 3, 3).position).chains.find(2));
    assert.ok(chainIn(picture('.')));
    assert.equal(chainIn(picture('O')), undefined);
  });

  it('is a draw where the lines are too long to force', () => {
    assert.equal(finish(findHint(empty(19, 19, 19), never)).outcome, 'draw');
  });

  it('is unknown in an open position', () => {
    assert.equal(hintOf(empty(15, 15, 5)).outcome, 'unknown');
  });
});
