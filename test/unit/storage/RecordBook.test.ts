import assert from 'node:assert/strict';
import { puzzleEntry } from '../../../src/domain/records';
import { RecordBook } from '../../../src/host/storage/RecordBook';
import { Store } from '../../../src/host/storage/Store';
import { MemoryFolder, valuesIn } from './inMemory';

describe('A record whose write fails', () => {
  const entry = puzzleEntry(3, 4, 4);
  let folder: MemoryFolder;
  let warnings: string[];
  let open: () => RecordBook;
  let book: RecordBook;

  beforeEach(async () => {
    const store = new Store(valuesIn(), () => assert.fail('Nothing is damaged.'));
    [folder, warnings] = [new MemoryFolder(), []];
    open = () => new RecordBook(folder, store, (cause) => warnings.push(cause));
    folder.isReadOnly = true;
    await (book = open()).add(entry);
  });

  it('is not shown as kept, and is reported once', async () => {
    await book.add(entry);
    assert.deepEqual((await book.refresh()).puzzles, {});
    assert.deepEqual(warnings, ['the disk is full']);
  });

  for (const [when, tryAgain] of Object.entries({
    'at the next look': () => book.refresh(),
    'with the next record': () => book.add(puzzleEntry(1, 8, 9)),
    'after a reload': () => (book = open()).refresh(),
  })) {
    it(`is written ${when}`, async () => {
      folder.isReadOnly = false;
      await tryAgain();
      assert.ok(folder.files.has(entry));
      assert.deepEqual(book.get().puzzles[3], { moves: 4, par: 4 });
    });
  }
});
