import assert from 'node:assert/strict';
import fc from 'fast-check';

/**
 * Changes a few bytes of a file, or cuts it short, many times over. `read` must cope or refuse in
 * plain words, never with an error of the engine's. Both must happen, or nothing was tried.
 */
export async function assertCopesWithDamage(file: Uint8Array, read: (file: Uint8Array) => unknown) {
  const place = fc.nat(file.length - 1);
  const changes = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 4 });
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(changes, fc.option(place, { freq: 2 }), async (changed, cut) => {
      const damaged = new Uint8Array(file);
      for (const [at, value] of changed) damaged[at] = value;
      try {
        await read(cut === null || cut % 4 > 0 ? damaged : damaged.subarray(0, cut));
        outcomes.add('read');
      } catch (error) {
        assert.equal(error.name, 'Error', error.stack);
        assert.match(error.message, /^[A-Z].*\.$/s);
        outcomes.add('refused');
      }
    }),
    { seed: 13, numRuns: 400, unbiased: true },
  );
  assert.equal(outcomes.size, 2);
}
