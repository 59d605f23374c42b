import assert from 'node:assert/strict';
import { migrateSheets } from '../../../src/host/sheet/documents/migrateSheets';
import { UnsavedWork } from '../../../src/host/sheet/documents/UnsavedWork';
import { reviveSprite, reviveStage } from '../../../src/host/sprite/savedSprite';
import { Store } from '../../../src/host/storage/Store';
import { StagedSheet } from '../../../src/sheet/stage/StagedSheet';
import { artOf, found, names, opened, packed } from '../sheet/document/sheets';
import { valuesIn } from './inMemory';
import { sampleState } from './samples';

const URI = 'file:///sheets/discs.png';

async function migrated(change = {}) {
  const state = sampleState();
  Object.assign(state[`sheet:${URI}`].data, change);
  const store = new Store(valuesIn(state), () => undefined);
  migrateSheets(store);
  await new Promise(setImmediate);
  return { state, store, work: new UnsavedWork(store).load(URI) };
}

describe('Sheets stored by the first release', () => {
  const ref = (x, y = 2) => ({ x, y, width: 10, height: 16, page: 0 });

  it('become unsaved work, with the same frames, animations and choices', async () => {
    const { state, store, work } = await migrated();
    const sheet = opened(
      { ...sampleState().sprite.data.sheet.found, fingerprint: '192x128-0' },
      work.corrections,
    );
    assert.deepEqual(
      [sheet.frames.map(({ width }) => width), sheet.flags],
      [[56, 64, 64, 64, 64], []],
    );
    assert.deepEqual(
      [sheet.frames[0].origin, sheet.removed.length, work.corrections.grid.width],
      [{ x: 28, y: 58 }, 1, 64],
    );
    const { animation, pose } = new StagedSheet(
      sheet,
      store.load(`stage:${URI}`, reviveStage),
    ).playing('animated');
    assert.deepEqual([animation.name, animation.frames, pose], ['blink', [3, 1], 1]);
    assert.equal(store.load('stage:mascot', reviveStage).faces, 'left');
    assert.deepEqual(
      Object.keys(state).filter((key) => state[key] && /^(sheet|atlas|setAside)/.test(key)),
      [],
    );
  });

  it('keep merged and removed frames, picks, a preview and the order of names', async () => {
    const { store, work } = await migrated({
      grid: undefined,
      background: [0x00a800],
      edits: [
        { replaces: [ref(2), ref(22)] },
        { replaces: [], frame: { ...ref(61, 22), origin: { x: 1, y: 2 } } },
      ],
      animations: [
        { name: 'z', frames: [ref(61, 22), ref(43)] },
        { name: 'a', frames: [ref(2, 22)] },
      ],
      picks: { still: [ref(62)] },
      preview: [{ ...ref(-5), width: 1e12 }],
    });
    const sheet = opened(found(), work.corrections);
    assert.deepEqual(
      [names(sheet).slice(2), artOf(sheet, 'z'), sheet.frames.length, sheet.flags],
      [['z', 'a'], 'hc', 7, []],
    );
    const stage = new StagedSheet(sheet, store.load(`stage:${URI}`, reviveStage));
    assert.deepEqual(
      [stage.picks.still.frames, stage.previewFlags.length, work.corrections.background],
      [[1], 1, [0x00a800]],
    );
  });

  it("keep an animation that stood in for an atlas's", async () => {
    const { work } = await migrated({
      edits: [],
      animations: [{ name: 'all', overrides: '0,1,2', frames: [{ ...ref(42), name: 'c' }] }],
    });
    const sheet = opened(packed('abc'), work.corrections);
    assert.deepEqual([names(sheet), artOf(sheet, 'all')], [['all'], 'c']);
  });

  it('are set aside whole if a frame is larger than any image', async () => {
    const edits = [{ replaces: [], frame: { ...ref(0), width: 1e12, origin: { x: 0, y: 0 } } }];
    const { store, work } = await migrated({ edits });
    const [{ key, cause, stored }] = store.getSetAside() as { key; cause; stored }[];
    assert.deepEqual([work, key, stored.data.edits], [undefined, `sheet:${URI}`, edits]);
    assert.match(cause, /width" must be a whole number from 1 to 16384/);

    const { data } = sampleState().sprite;
    data.sheet.found.frames[0].width = 1e12;
    assert.throws(() => reviveSprite(data), /width" must be/);
  });

  it('play on, from the saved atlas if that held the corrections', () => {
    const { data } = sampleState().sprite;
    assert.deepEqual(reviveSprite(data), { ...data, sheet: URI });
    data.sheet.subject = 'file:///sheets/discs.json';
    assert.equal(reviveSprite(data).sheet, data.sheet.subject);
  });
});
