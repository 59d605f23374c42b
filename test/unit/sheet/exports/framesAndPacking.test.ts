import assert from 'node:assert/strict';
import fc from 'fast-check';
import { area, liesWithin, sharedArea } from '../../../../src/domain/geometry';
import { durationsOf } from '../../../../src/domain/sprite/Sheet';
import { findSheetFiles } from '../../../../src/host/sheet/loading/findSheetFiles';
import { Exporter } from '../../../../src/host/sheet/exporting/Exporter';
import { packRectangles } from '../../../../src/sheet/exports/packRectangles';
import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';
import { decodePng } from '../../../../src/sheet/sources/image/decodePng';
import { MemoryFolder } from '../exporting/MemoryFolder';
import { sheetOf } from '../exporting/sheets';
import { drawn, encode, frameAt, textOf } from './drawn';

const framesOf = (pages, frames, more = {}) =>
  encode('frames', pages, [...frames], more).files.map(({ bytes }) => textOf(decodePng(bytes)));

function pack(...input: [Parameters<typeof encode>[1], Parameters<typeof encode>[2], object?]) {
  const { files } = encode('packed', ...input);
  const [image, json] = files.map(({ bytes }) => Buffer.from(bytes));
  return { files, page: decodePng(image), ...readAtlas(String(json)) };
}

describe('an export as frames', () => {
  it('numbers the files from 0, each exactly its cell', () => {
    const cells = [frameAt(0, 0, 2, 2), frameAt(2, 0, 2, 2, { origin: { x: 7, y: 7 } })];
    const page = drawn('r... f..g');
    const { files } = encode('frames', [page], cells, { name: 'run' });
    assert.deepEqual(
      files.map(({ name }) => name),
      ['run/0.png', 'run/1.png'],
    );
    assert.deepEqual(framesOf([page], cells), ['r. f.', '.. .g']);
  });

  it("gives an atlas's frame its source size, wherever its pivot is", () => {
    const entry = {
      frame: { x: 0, y: 0, w: 2, h: 1 },
      rotated: true,
      spriteSourceSize: { x: 1, y: 2, w: 2, h: 1 },
      sourceSize: { w: 4, h: 3 },
      pivot: { x: 0.1, y: 0.2 },
    };
    const { frames } = readAtlas(JSON.stringify({ frames: [entry] }));
    assert.deepEqual(framesOf([drawn('r g')], frames), ['.... .... .rg.']);
  });

  it('loses no art to a source size that is too small', () => {
    const [ink, untrimmed] = [frameAt(0, 0, 2, 1), frameAt(0, 0, 1, 2)];
    assert.deepEqual(framesOf([drawn('rg')], [{ ...ink, ink, untrimmed }]), ['rg ..']);
  });
});

describe('a packed atlas', () => {
  const pages = [drawn('....rg.. .rg..... f.......'), drawn('r g')];
  const frames = [
    frameAt(0, 0, 4, 2, { origin: { x: 1.5, y: 2 }, duration: 40, name: 'first' }),
    frameAt(4, 0, 4, 2, { origin: { x: -3, y: 9 } }),
    frameAt(0, 0, 1, 2, { page: 1, rotation: 90 }),
    frameAt(4, 1, 4, 2),
    frameAt(0, 1, 3, 2),
  ];
  const animations = [
    { name: 'run', frames: [1, 0, 1], durations: [30, 60, 90] },
    { name: 'rest', frames: [2, 3, 4] },
  ];

  it('shares what is the same once trimmed and upright', () => {
    const packed = pack(pages, frames);
    const places = packed.frames.map(({ x, y, width, height }) => [x, y, width, height].join());
    assert.deepEqual(places.slice(1, 3), [places[0], places[0]]);
    assert.deepEqual(packed.frames.map(area), [2, 2, 2, 1, 6]);
  });

  for (const scale of [1, 3]) {
    it(`reopens to the same pictures, origins and timing at a scale of ${scale}`, () => {
      const packed = pack(pages, frames, { animations, scale, padding: 2, extrude: 1 });
      assert.deepEqual(framesOf([packed.page], packed.frames), framesOf(pages, frames, { scale }));
      assert.deepEqual(
        packed.frames.map(({ origin, untrimmed = { x: 0, y: 0 } }) => [
          origin.x - untrimmed.x,
          origin.y - untrimmed.y,
        ]),
        frames.map(({ origin }) => [origin.x * scale, origin.y * scale]),
      );
      assert.deepEqual(packed.animations, animations);
      assert.deepEqual(durationsOf(packed, { name: '', frames: [0, 1] }), [40, 100]);
      assert.equal(packed.frames[0].name, 'first');
    });
  }

  it('repeats the edges, and leaves the padding clear', () => {
    const two = [frameAt(0, 0, 2, 1), frameAt(2, 0, 2, 1)];
    const { page } = pack([drawn('rgbk')], two, { padding: 1, extrude: 1 });
    assert.equal(textOf(page), 'rrgg.bbkk rrgg.bbkk rrgg.bbkk');
  });

  it('opens from either file, also after Save Atlas', async () => {
    const folder = new MemoryFolder();
    const packed = pack(pages, frames, { animations });
    for (const { name, bytes } of packed.files) await folder.write(name, bytes);
    const readable = {
      list: async () => Object.keys(folder.files),
      size: async (name) => (await folder.read(name)).length,
      read: (name) => folder.read(name),
    };
    const opensFromBoth = async () => {
      for (const name of ['out.json', 'out.png']) {
        const { atlas } = await findSheetFiles(name, readable, { takesOldSavedAtlas: false });
        assert.deepEqual(atlas.animations, animations);
      }
    };
    await opensFromBoth();
    const atlas = { name: 'out.json', isOwn: true, exportOf: packed.exportOf };
    const source = sheetOf('out.png', { atlas, frames: packed.frames, animations });
    await new Exporter().saveAtlas(source, folder, async () => undefined);
    assert.deepEqual(Object.keys(folder.files), ['out.png', 'out.json']);
    await opensFromBoth();
  });
});

describe('packRectangles', () => {
  const layOut = (sizes, padding = 0) => packRectangles(sizes, padding, () => undefined);

  it('keeps every rectangle on the image, and the padding between any two', () => {
    const side = fc.integer({ min: 1, max: 90 });
    const sizes = fc.array(fc.record({ width: side, height: side }), { minLength: 1 });
    const property = fc.property(sizes, fc.nat(4), (given, padding) => {
      const layout = layOut(given, padding);
      const boxes = given.map((size, at) => ({ ...size, ...layout.places[at] }));
      const padded = boxes.map((box) => ({
        ...box,
        width: box.width + padding,
        height: box.height + padding,
      }));
      assert.ok(boxes.every((box) => liesWithin(box, layout)));
      assert.ok(padded.every((a) => padded.every((b) => a === b || sharedArea(a, b) === 0)));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('wastes nothing on equal cells', () => {
    for (const count of [1, 7, 36]) {
      assert.equal(area(layOut(Array(count).fill({ width: 16, height: 24 }))), count * 16 * 24);
    }
  });

  it('gives up on what fits no image', () => {
    assert.equal(
      layOut([
        { width: 16384, height: 1 },
        { width: 1, height: 16384 },
      ]),
      undefined,
    );
  });
});
