import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';
import { isOwnAtlas, writeAtlas } from '../../../../src/sheet/exports/writeAtlas';
import { SAMPLES } from './samples';

const write = (sheet, rest = {}) =>
  writeAtlas({ image: 'hero.png', size: { width: 999, height: 999 }, sheet, ...rest });

const anyName = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.constantFrom('__proto__', '0', ' ', '"frame":{', 'animation', 'a', 'a 2'),
);
const coordinate = fc
  .tuple(fc.integer({ min: -200, max: 900 }), fc.constantFrom(1, 2, 3))
  .map(([count, divisor]) => count / divisor);
const anyFrame = fc.record(
  {
    x: fc.nat(500),
    y: fc.nat(500),
    width: fc.nat(99),
    height: fc.nat(99),
    page: fc.constant(0),
    origin: fc.record({ x: coordinate, y: coordinate }),
    rotation: fc.constantFrom(90, 180, 270),
    duration: fc.constantFrom(100, 16.5, 1, 5000),
    name: anyName,
  },
  { requiredKeys: ['x', 'y', 'width', 'height', 'page', 'origin'] },
);
const anySheet = fc
  .array(anyFrame, { minLength: 1 })
  .chain((frames) => {
    const steps = fc.array(fc.nat(frames.length - 1), { minLength: 1 });
    const animations = fc.uniqueArray(fc.record({ name: anyName, frames: steps }), {
      minLength: 1,
      selector: ({ name }) => name,
    });
    return fc.record({ frames: fc.constant(frames), animations });
  })
  .map((sheet) => structuredClone(sheet));
const forAnySheet = (check) => fc.assert(fc.property(anySheet, check), { seed: 4, numRuns: 80 });

const cell = (x) => ({ x, y: 0, width: 9, height: 8, page: 0, origin: { x: 4.5, y: 8 } });
const SHEET = {
  frames: [0, 9, 18].map(cell),
  animations: [
    { name: 'walk', frames: [0, 1] },
    { name: 'wave', frames: [2, 0, 2] },
  ],
};

describe('writeAtlas', () => {
  it('reopens to the same frames and animations', () => {
    forAnySheet((sheet) => {
      const { frames, animations } = readAtlas(write(sheet));
      assert.deepEqual({ frames, animations }, sheet);
    });
  });

  it('gives a loader that knows only ranges and pivots the same pictures in the same places', () => {
    forAnySheet((sheet) => {
      const { frames, meta } = JSON.parse(write(sheet));
      sheet.animations.forEach((animation, i) => {
        const { from, to } = meta.frameTags[i];
        assert.equal(to - from + 1, animation.frames.length);
        animation.frames.forEach((index, step) => {
          const { x, y, origin, duration = 100 } = sheet.frames[index];
          const {
            filename,
            frame,
            spriteSourceSize: trim,
            sourceSize: full,
            pivot,
            ...entry
          } = frames[from + step];
          assert.deepEqual(
            [filename, frame.x, frame.y, entry.duration],
            [`${from + step}`, x, y, duration],
          );
          assert.deepEqual(full, frames[0].sourceSize);
          assert.ok([trim.x, trim.y, full.w, full.h].every((n) => Number.isInteger(n) && n >= 0));
          assert.ok(trim.x + trim.w <= full.w && trim.y + trim.h <= full.h);
          assert.ok(Math.abs(pivot.x * full.w - trim.x - origin.x) < 1e-9);
          assert.ok(Math.abs(pivot.y * full.h - trim.y - origin.y) < 1e-9);
          assert.ok(Math.abs(full.w / 2 - trim.x - origin.x) <= 0.5 + 1e-9);
        });
      });
    });
  });

  it("leaves a grid's cells untrimmed, and keeps the grid and the background", () => {
    const grid = { width: 9, height: 8, left: 0, top: 0, gapX: 0, gapY: 0 };
    const text = write(SHEET, { grid, background: [0x00ff00] });
    const { trimmed, sourceSize, pivot } = JSON.parse(text).frames[0];
    assert.deepEqual([trimmed, sourceSize, pivot], [false, { w: 9, h: 8 }, { x: 0.5, y: 1 }]);
    const atlas = readAtlas(text);
    assert.deepEqual(
      [atlas.images, atlas.grid, atlas.background],
      [['hero.png'], grid, [0x00ff00]],
    );
  });

  it('lets edits by hand win', () => {
    const json = JSON.parse(write(SHEET));
    json.frames[1].frame.y = 40;
    json.frames[1].duration = 30;
    json.frames[5].frame.x = 77;
    Object.assign(json.meta.frameTags[0], { name: 'stroll', to: 2, direction: 'reverse' });
    const { frames, animations } = readAtlas(JSON.stringify(json));
    assert.deepEqual(frames, [cell(0), { ...cell(9), y: 40, duration: 30 }, cell(18), cell(77)]);
    assert.deepEqual(animations, [
      { name: 'stroll', frames: [2, 1, 0] },
      { name: 'wave', frames: [2, 0, 3] },
    ]);
  });

  it('does not count copies towards the frame limit', () => {
    const sheet = { ...SHEET, animations: [{ name: 'long', frames: Array(10_000).fill(1) }] };
    assert.equal(readAtlas(write(sheet)).frames.length, 3);
  });

  it('refuses what it could not reopen', () => {
    assert.throws(() => write({ ...SHEET, frames: [{ ...cell(0), page: 1 }] }), /several pages/);
    assert.throws(() => write({ frames: [], animations: [] }), /no frames/);
    const animations = [{ name: 'endless', frames: Array(30_000).fill(1) }];
    assert.throws(() => write({ ...SHEET, animations }), /limit of 30000/);
  });

  it('knows its own files', () => {
    const texts = [write(SHEET), write(SHEET).slice(0, -9), SAMPLES.hash, '{"sidecade":{}}', ''];
    assert.deepEqual(texts.map(isOwnAtlas), [true, false, false, false, false]);
  });
});
