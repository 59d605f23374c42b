import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Play } from '../../../src/domain/ticTacToe/Play';

function transcript(lines, options = {}) {
  const printed = [];
  const play = new Play((text) => printed.push(text), options);
  play.start();
  for (const line of lines) {
    printed.push(`${play.getPrompt()}${line}`.trimEnd());
    play.enter(line);
  }
  return { play, text: printed.join('\n') };
}

describe('Play', () => {
  it('prints the transcripts of the docs', () => {
    const page = readFileSync(join(__dirname, '../../../docs/terminal.md'), 'utf8');
    const games = [...page.matchAll(/```text\n(.*?)\n```/gs)].map(([, text]) => text);
    for (const game of games) {
      const typed = [...game.matchAll(/^(?:Name for .|.*row and column):(?: (.*))?$/gm)];
      const { play, text } = transcript(typed.map(([, line = '']) => line));
      assert.equal(text, game);
      assert.ok(play.isOver());
    }
    for (const shown of ['wins!', 'a tie', 'not two whole', 'not two.', 'off the board', 'taken']) {
      assert.ok(games.join().includes(shown), `The docs show no "${shown}".`);
    }
  });

  it('reads a row and a column however they are spaced', () => {
    for (const entry of [
      '2 3',
      '2,3',
      '  2 ,  3 ',
      '2\t3',
      '(2, 3)',
      '2;3',
      '２，３',
      '2\u00a03',
    ]) {
      const { play } = transcript(['Ada', 'Bo', entry]);
      assert.deepEqual(play.getMatch().getPosition().moves, [{ row: 1, column: 2 }], entry);
    }
  });

  it('asks the same player again after a bad entry', () => {
    for (const entry of [
      '',
      '23',
      '2 3 1',
      '2.5 1',
      '1e0 1',
      '0 1',
      '-1 2',
      '9'.repeat(400) + ' 1',
    ]) {
      const { play } = transcript(['Ada', 'Bo', entry]);
      assert.equal(play.getPrompt(), 'Ada [X], row and column: ', entry);
    }
  });

  it('lets the computer take either side, at a level, but not both', () => {
    const { play, text } = transcript(['computer hard', 'Computer best', 'computer', 'Bo']);
    assert.match(text, /easy, medium or best[^]*plays the other side/);
    assert.deepEqual([play.isComputersTurn(), play.getMatch().level], [true, 'best']);
    play.playForComputer({ row: 0, column: 0 });
    assert.equal(play.getPrompt(), 'Bo [O], row and column: ');
  });

  it('takes "Computer Bob" for a name', () => {
    const { play } = transcript(['Computer Bob', 'computer easy going']);
    assert.equal(play.getPrompt(), 'Computer Bob [X], row and column: ');
    assert.equal(play.getMatch().options.computer, undefined);
  });

  it('draws a large board a line to a row, and ends with the last moves', () => {
    const moves = ['1 1', '8 8', '2 2', '8 9', '15 15'];
    const { text } = transcript(['Ada', 'Bo', ...moves], { rows: 15, columns: 15, winLength: 5 });
    const lines = text.split('\n').slice(-18);
    const numbers = '    1  2  3  4  5  6  7  8  9 10 11 12 13 14 15';
    assert.deepEqual([lines[0], lines[16]], [numbers, numbers]);
    assert.equal(lines[8], ' 8  .  .  .  .  .  .  .  O  O  .  .  .  .  .  .');
    assert.equal(lines[15], '15  .  .  .  .  .  .  .  .  .  .  .  .  .  . [X]');
    assert.equal(lines[17], 'Last moves: O 8 8, X 2 2, O 8 9, X 15 15.');
  });

  it('asks only for the names that it lacks', () => {
    assert.equal(transcript([], { computer: 'X' }).play.getPrompt(), 'Name for O: ');
  });
});
