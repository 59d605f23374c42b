import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { root } from '../../../scripts/lib/paths.mjs';
import { recompress } from '../../../scripts/lib/recompress.mjs';

describe('recompressing the package', () => {
  it('keeps every file and their order, in fewer bytes', async () => {
    const bytesOf = (name: string) => new Uint8Array(readFileSync(join(root, name)));
    const files = {
      'extension/package.json': bytesOf('package.json'),
      '[Content_Types].xml': new Uint8Array(),
      'extension/media/icon.png': bytesOf('media/icon.png'),
    };
    const before = zipSync(files, { level: 9 });
    const after = await recompress(before);
    assert.deepEqual(Object.entries(unzipSync(new Uint8Array(after))), Object.entries(files));
    assert.ok(after.length < before.length, `${after.length} of ${before.length} bytes`);
  });
});
