import assert from 'node:assert/strict';
import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { importDigests } from '../../../scripts/lib/importDigests.mjs';
import { temporaryFolder } from '../../../scripts/lib/paths.mjs';

describe("ESLint's cache", () => {
  it('forgets just the files whose types an edit can change', () => {
    const folder = temporaryFolder();
    const sources = {
      'top.ts': "import type { Middle } from './middle';",
      'middle.ts': "export * from './bottom';",
      'bottom.ts': "import './middle';",
      'apart.ts': 'export {};',
      'window.ts': 'export {};\ndeclare global {}',
    };
    const names = Object.keys(sources);
    const at = (name: string) => join(folder, name);
    for (const [name, text] of Object.entries({ ...sources, 'lock.json': '{}' })) {
      writeFileSync(at(name), text);
    }
    const digests = () => importDigests(names.map(at), [at('lock.json')]);
    const forgottenAfterEditing = (name: string) => {
      const before = digests();
      appendFileSync(at(name), '\n');
      const after = digests();
      return names.filter((_, index) => before[index] !== after[index]);
    };
    assert.deepEqual(forgottenAfterEditing('top.ts'), ['top.ts']);
    assert.deepEqual(forgottenAfterEditing('bottom.ts'), ['top.ts', 'middle.ts', 'bottom.ts']);
    assert.deepEqual(forgottenAfterEditing('window.ts'), names);
    assert.deepEqual(forgottenAfterEditing('lock.json'), names);
  });
});
