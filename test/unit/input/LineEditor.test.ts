import assert from 'node:assert/strict';
import { LineEditor } from '../../../src/host/terminal/LineEditor';

function type(data, columns = 80) {
  let echo = '';
  const editor = new LineEditor((text) => (echo += text));
  editor.columns = columns;
  editor.begin('> ');
  const results = LineEditor.split(data).map((key) => editor.type(key));
  return { echo, results: results.filter((result) => result !== 'edit') };
}

describe('LineEditor', () => {
  it('takes back a whole character, and never the prompt', () => {
    assert.deepEqual(type('\x7f\x7fa👩‍👩‍👧\x7fb\r').results, [{ line: 'ab' }]);
    assert.deepEqual(type('one two\x17three\r\n').results, [{ line: 'one three' }]);
  });

  it('neither keeps nor echoes Up, Down, paste brackets and escape codes', () => {
    const { echo, results } = type('\x1b[A\x1bOB\x1b[200~2\t3\x1b[201~\x1b[31m\x07\x9b\n');
    assert.deepEqual([echo, results], ['> 2 3\r\n', [{ line: '2 3' }]]);
  });

  it('goes up to redraw a line that has wrapped', () => {
    assert.ok(type('123456789\x7f', 10).echo.endsWith('\r\x1b[1A\x1b[J> 12345678'));
    assert.ok(type('12345678\x7f', 10).echo.endsWith('\r\x1b[J> 1234567'));
  });

  it('edits where Left, Right, Home and End have put the cursor', () => {
    const [left, right, home, end, del] = ['D', 'C', 'H', 'F', '3~'].map((key) => `\x1b[${key}`);
    const lineOf = (keys) => type(`${keys}\r`).results[0]['line'];
    assert.equal(lineOf(`Aa${left}d${right}${right}m`), 'Adam');
    assert.equal(lineOf(`a👩‍👩‍👧b${left}${left}\x7f${del}`), 'b');
    assert.equal(lineOf(`3${home}${left}2 ${end}!`), '2 3!');
    assert.equal(lineOf(`one two three${left.repeat(6)}\x17`), 'one  three');
  });

  it('puts the cursor back after a redraw, over wide characters and wrapped rows', () => {
    assert.ok(type('漢字a\x1b[D').echo.endsWith('> 漢字a\x1b[7G'));
    const { echo } = type(`123456789${'\x1b[D'.repeat(3)}`, 10);
    assert.ok(echo.endsWith('\r\x1b[J> 123456789\x1b[1A\x1b[9G'), JSON.stringify(echo));
  });

  it('is interrupted by Ctrl+C, and by Ctrl+D on an empty line', () => {
    assert.deepEqual(type('a\x04\x03').results, ['interrupt']);
    assert.deepEqual(type('\x04').results, ['interrupt']);
  });
});
