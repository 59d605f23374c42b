import assert from 'node:assert/strict';
import { decodeText } from '../../../../src/host/sheet/decodeText';

describe('decodeText', () => {
  const text = '勇者.png\r\nsize: 8, 8\r\nhéros 🙂';

  it('reads UTF-8', () => {
    assert.equal(decodeText(Buffer.from(text)), text);
  });

  it('reads the encoding that a byte-order mark gives, and drops the mark', () => {
    const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le');
    for (const bytes of [Buffer.from(`\uFEFF${text}`), utf16(), utf16().swap16()]) {
      assert.equal(decodeText(bytes), text);
    }
  });

  it('guesses no other encoding', () => {
    assert.equal(decodeText(Buffer.from('héros', 'latin1')), 'h\uFFFDros');
    assert.equal(decodeText(Buffer.from('hi', 'utf16le')), 'h\0i\0');
  });
});
