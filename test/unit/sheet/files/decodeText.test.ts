import assert from 'node:assert/strict';
import { decodeText } from '../../../../src/host/sheet/decodeText';

describe('decodeText', () => {
  it('reads UTF-8 and both orders of UTF-16, with or without a BOM', () => {
    const text = '勇者.png\r\nsize: 8, 8\r\nhéros 🙂';
    for (const marked of [text, `\uFEFF${text}`]) {
      const utf16 = () => Buffer.from(marked, 'utf16le');
      for (const bytes of [Buffer.from(marked), utf16(), utf16().swap16()]) {
        assert.equal(decodeText(bytes), text);
      }
    }
  });

  it('falls back to Windows-1252', () => {
    assert.equal(decodeText(Buffer.from('héros.png', 'latin1')), 'héros.png');
  });
});
