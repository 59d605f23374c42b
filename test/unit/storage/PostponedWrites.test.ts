import assert from 'node:assert/strict';
import { PostponedWrites } from '../../../src/host/storage/PostponedWrites';

function setUp() {
  const stored = new Map<string, unknown>([['old', 0]]);
  const writes = new PostponedWrites({
    keys: () => [...stored.keys()],
    get: (key) => stored.get(key),
    update: async (key, value) => {
      if (key === 'broken') throw new Error('The disk is full');
      if (value === undefined) stored.delete(key);
      else stored.set(key, value);
    },
  });
  return { stored, writes };
}

describe('PostponedWrites', () => {
  it('writes at once unless told to wait', () => {
    const { stored, writes } = setUp();
    void writes.update('dots', 1);
    assert.equal(stored.get('dots'), 1);
  });

  it('shows a postponed change at once, and resolves when the latest is stored', async () => {
    const { stored, writes } = setUp();
    writes.postpone();
    const first = writes.update('dots', 1);
    const others = [writes.update('dots', 2), writes.update('old', undefined)];
    assert.deepEqual([writes.keys(), writes.get('dots')], [['dots'], 2]);
    assert.deepEqual([...stored], [['old', 0]]);
    await first;
    assert.equal(stored.get('dots'), 2);
    await Promise.all(others);
    assert.deepEqual([...stored], [['dots', 2]]);
    void writes.update('dots', 3);
    assert.equal(stored.get('dots'), 3);
  });

  it('makes nothing wait once it has resumed', () => {
    const { stored, writes } = setUp();
    writes.postpone();
    writes.resume();
    void writes.update('dots', 1);
    assert.equal(stored.get('dots'), 1);
  });

  it('passes on the failure of a postponed write', async () => {
    const { writes } = setUp();
    writes.postpone();
    await assert.rejects(writes.update('broken', 1), /disk is full/);
  });

  it('stores what is waiting when it is disposed of', () => {
    const { stored, writes } = setUp();
    writes.postpone();
    void writes.update('dots', 1);
    writes.dispose();
    assert.equal(stored.get('dots'), 1);
  });
});
