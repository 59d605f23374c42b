import assert from 'node:assert/strict';
import { Match } from '../../../src/domain/ticTacToe/Match';
import { Series } from '../../../src/domain/ticTacToe/Series';

function play(match, cells) {
  for (const cell of cells) match.place({ row: Math.floor(cell / 3), column: cell % 3 });
  return match;
}

const X_WINS = [0, 3, 1, 4, 2];
const TIE = [0, 1, 2, 4, 3, 5, 7, 6, 8];

describe('Match', () => {
  it('takes a win on the last cell for a win', () => {
    const match = play(new Match(), [0, 1, 2, 3, 4, 5, 7, 6, 8]);
    assert.deepEqual([match.getStatus(), match.getWinner()], ['won', 'X']);
    assert.equal(play(new Match(), TIE).getStatus(), 'tie');
  });

  it('says why a move is refused, counting from 1', () => {
    assert.throws(() => play(new Match(), [5, 5]), /Row 2, column 3 is already taken by X/);
    assert.throws(() => play(new Match(), [9]), /Row 4, column 1 is off the board/);
    assert.throws(() => play(new Match(), [...X_WINS, 8]), /over: X has won/);
  });

  it('undoes one move between people, and back to the person against the computer', () => {
    const movesAfterUndo = (computer, cells) => {
      const match = play(new Match({ computer }), cells);
      match.undo();
      return match.getPosition().moves.length;
    };
    assert.equal(movesAfterUndo(undefined, [0, 1]), 1);
    assert.equal(movesAfterUndo('O', [0, 1]), 0);
    assert.equal(movesAfterUndo('O', [0, 1, 2]), 2);
    assert.equal(movesAfterUndo('X', [0, 1, 2]), 1);
    assert.equal(movesAfterUndo('X', [0]), 1);
  });

  it('makes any name one short, harmless line', () => {
    const nameOf = (playerX) => new Match({ playerX }).nameOf('X');
    assert.equal(nameOf('  '), 'Player X');
    assert.equal(nameOf('\x1b[2JAda\r\nL\u202e'), '[2JAda L');
    assert.equal(nameOf('<b>👩‍👩‍👧</b>'), '<b>👩‍👩‍👧</b>');
    assert.equal(nameOf('🦊'.repeat(10_000)), `${'🦊'.repeat(39)}…`);
    assert.ok(nameOf(`e${'\u0301'.repeat(10_000)}`).length < 500);
  });
});

describe('Series', () => {
  it('adds up finished matches, and takes a point back with an undo', () => {
    let series = new Series({});
    for (const cells of [X_WINS, TIE, [4]]) {
      play(series.getMatch(), cells);
      series = series.withRematch();
    }
    play(series.getMatch(), X_WINS);
    assert.deepEqual(series.getScore(), { X: 2, O: 0, ties: 1 });
    series.getMatch().undo();
    assert.deepEqual(series.getScore(), { X: 1, O: 0, ties: 1 });
  });
});
