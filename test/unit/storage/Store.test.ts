import assert from 'node:assert/strict';
import { Store, type SetAside } from '../../../src/host/storage/Store';

function storeOf(contents) {
  const reports: (readonly SetAside[])[] = [];
  const memento = {
    get: (key) => contents[key],
    update: async (key, value) => void (contents[key] = value),
  };
  return { store: new Store(memento, (entries) => reports.push(entries)), reports };
}

const asItIs = (data) => data;

describe('Store', () => {
  it('keeps a value with its format version', async () => {
    const contents = {};
    const { store, reports } = storeOf(contents);
    assert.equal(store.load('dots', asItIs), undefined);
    await store.save('dots', [1]);
    assert.deepEqual(contents, { dots: { version: 1, data: [1] } });
    assert.deepEqual(store.load('dots', asItIs), [1]);
    assert.deepEqual(reports, []);
  });

  for (const [stored, cause] of [
    [{ version: 2, data: {} }, /newer Sidecade wrote it, in format 2/],
    [{ version: '1', data: {} }, /no known format/],
    [null, /no known format/],
    ['text', /no known format/],
    [{ version: 1, data: {} }, /It is damaged/],
  ] as const) {
    it(`sets ${JSON.stringify(stored)} aside, where a later save leaves it`, async () => {
      const { store, reports } = storeOf({ dots: stored });
      assert.equal(
        store.load('dots', () => assert.fail('It is damaged.')),
        undefined,
      );
      await store.save('dots', 'afresh');
      const [[entry]] = reports;
      assert.match(entry.cause, cause);
      assert.deepEqual(entry.stored, stored);
      assert.deepEqual(store.getSetAside(), [entry]);
    });
  }

  it('reads each version up to the latest of that value', () => {
    const { store } = storeOf({
      a: { version: 1, data: 1 },
      b: { version: 2, data: 2 },
      c: { version: 3 },
    });
    assert.deepEqual(
      ['a', 'b', 'c'].map((key) => store.load(key, asItIs, 2)),
      [1, 2, undefined],
    );
  });

  it('reports several values at once, and none twice', async () => {
    const { store, reports } = storeOf({ dots: 1, sprite: 2 });
    for (const key of ['dots', 'sprite', 'dots']) store.load(key, asItIs);
    await Promise.resolve();
    assert.deepEqual(
      reports.map((entries) => entries.map(({ key }) => key)),
      [['dots', 'sprite']],
    );
  });

  it('leaves what it cannot read alone while held, but never overwrites it', async () => {
    const contents = { dots: 1, sprite: 2, ticTacToe: 3 };
    const { store, reports } = storeOf(contents);
    store.hold();
    for (const key of ['dots', 'sprite', 'ticTacToe']) store.load(key, asItIs);
    await store.save('arcade', {});
    assert.deepEqual([contents.dots, store.getSetAside(), reports], [1, [], []]);

    const fromOtherTab = { version: 1, data: 'new' };
    Object.assign(contents, { ticTacToe: fromOtherTab });
    await store.save('dots', []);
    assert.deepEqual(
      reports.map((entries) => entries.map(({ stored }) => stored)),
      [[1, 2]],
    );
    assert.equal(contents.ticTacToe, fromOtherTab);
  });

  it('keeps what was set aside before, even if that is damaged too', () => {
    const { store } = storeOf({ dots: 1, setAside: 'earlier' });
    store.load('dots', asItIs);
    assert.equal(store.getSetAside().length, 2);
    assert.equal(store.getSetAside()[0], 'earlier');
  });
});
