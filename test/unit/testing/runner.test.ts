import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../../scripts/lib/paths.mjs';
import { runSideBySide } from '../../../scripts/lib/sideBySide.mjs';
import { selectTests } from '../../../scripts/lib/testSelection.mjs';
import { summarize } from '../../../scripts/lib/testSummary.mjs';

describe('npm test', () => {
  const folder = temporaryFolder();

  it('runs lanes side by side, and shows each step whole and in order', async () => {
    const env = { SIGN: join(folder, 'sign') };
    const step = (name: string, code: string) => ({ name, args: ['-e', code], env });
    const waits = `console.log('one');
      setInterval(() => fs.existsSync(process.env.SIGN) && process.exit(3), 10);`;
    const signs = `console.error('three'); fs.writeFileSync(process.env.SIGN, '');`;
    let shown = '';
    const results = await runSideBySide(
      [[step('a', waits), step('b', `console.log('two')`)], [step('c', signs)]],
      { write: (text) => (shown += text) },
    );
    assert.equal(shown, '\n== a\none\n\n== b\ntwo\n\n== c\nthree\n');
    assert.deepEqual(
      results.map(({ succeeded }) => succeeded),
      [false, true, true],
    );
  });

  it('counts a failed check, a crash and a step without tests as failures', () => {
    const tests = (passes: number, failures: number, succeeded = failures === 0) => {
      const counts = join(folder, `${passes}-${failures}`);
      writeFileSync(counts, JSON.stringify({ passes, failures }));
      return { succeeded, counts };
    };
    const lastLine = (results: object[], isNarrowed = false) =>
      summarize(results, isNarrowed).text.split('\n').at(-1);
    assert.equal(lastLine([{ succeeded: true }, tests(5, 0), tests(1, 2)]), '6 passed, 2 failed');
    for (const broken of [
      { succeeded: false },
      { succeeded: true, counts: join(folder, 'never written') },
      tests(3, 0, false),
      tests(0, 0),
    ]) {
      assert.equal(lastLine([tests(5, 0), broken]), '5 passed, 1 failed');
    }
    assert.equal(lastLine([tests(5, 0), tests(0, 0)], true), '5 passed, 0 failed');
    assert.equal(lastLine([tests(0, 0)], true), '0 passed, 1 failed');
  });

  it('names the failed tests again before the counts', () => {
    const counts = join(folder, 'named');
    writeFileSync(
      counts,
      JSON.stringify({ passes: 1, failures: 1, causes: ['Dots wins\nError: no'] }),
    );
    const { text } = summarize([{ name: 'unit', succeeded: false, counts, seconds: 2 }], false);
    assert.match(text, /^unit: Dots wins\nError: no\n\nunit: 1 passing, 1 failing/);
  });

  it('takes nothing for everything, and finds the layer of a file', () => {
    const all = selectTests([]);
    assert.deepEqual(Object.keys(all.files), ['unit', 'extension', 'workbench']);
    assert.ok(all.withChecks && all.files['unit'].includes(__filename));
    assert.deepEqual(Object.keys(selectTests(['workbench']).files), ['workbench']);
    assert.deepEqual(selectTests([__filename, '--grep', 'unit']), {
      files: { unit: [__filename] },
      options: ['--grep', 'unit'],
      withChecks: false,
      isNarrowed: true,
    });
    assert.throws(() => selectTests(['missing.test.ts']), /does not exist/);
    assert.throws(() => selectTests(['units']), /is no layer/);
  });
});
