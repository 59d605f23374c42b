import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifest } from '../../../scripts/lib/build.mjs';
import { listLicences, thirdPartyNotices } from '../../../scripts/lib/notices.mjs';
import { root } from '../../../scripts/lib/paths.mjs';

describe('the third-party notices', () => {
  it('give the same terms once, under every holder, and other terms apart', () => {
    const notices = listLicences([
      { name: 'a 1', text: 'MIT License\n\nCopyright A\n\nUse it\nfreely.' },
      { name: 'b 2', text: 'Copyright B\n\nUse it kindly.' },
      { name: 'c 3', text: 'The MIT License (MIT)\nCopyright C\n\nUse it freely.' },
    ]);
    assert.deepEqual(notices.split(/\n-+\n\n/), [
      'a 1\nCopyright A\n\nc 3\nCopyright C\n\nMIT License\n\nUse it\nfreely.\n',
      'b 2\nCopyright B\n\nUse it kindly.\n',
    ]);
  });

  it("hold every line of each dependency's licence, in the part that names it", () => {
    const flat = (text: string) => text.replace(/\s+/g, ' ').trim();
    const parts = thirdPartyNotices().split('-'.repeat(80)).map(flat);
    for (const name of [...Object.keys(manifest.dependencies), '@jsquash/webp/codec']) {
      const folder = join(root, 'node_modules', name);
      const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
      const lines = readFileSync(join(folder, file), 'utf8').split('\n').map(flat);
      const holdsAll = (part: string) =>
        lines.every((line) => line === 'The MIT License (MIT)' || part.includes(line));
      const isNamed = (part: string) => part.includes(name.replace('/codec', ''));
      assert.ok(parts.filter(isNamed).some(holdsAll), name);
    }
  });
});
