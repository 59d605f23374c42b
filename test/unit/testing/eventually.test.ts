import assert from 'node:assert/strict';
import { eventually } from '../../workbench/support/eventually';

describe('eventually', () => {
  it('goes on past each falsy result, and resolves to the first truthy one', async () => {
    const results = [false, 0, '', null, NaN, 'found', 'too late'];
    assert.equal(await eventually(async () => results.shift() ?? null), 'found');
  });

  it('goes on until a check that returns nothing stops throwing', async () => {
    let tries = 0;
    await eventually(() => assert.equal(++tries, 3));
    assert.equal(tries, 3);
  });

  it('rejects in the end with the result and the check, or with what that threw', async () => {
    const list: string[] = [];
    await assert.rejects(
      eventually(() => list.length, -1),
      /Still 0: .*list\.length/,
    );
    await assert.rejects(
      eventually(() => assert.fail('Not yet.'), -1),
      /Not yet\./,
    );
  });
});
