import fc from 'fast-check';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { durationsOf } from '../../../../src/domain/sprite/Sheet';
import { readAtlas } from '../../../../src/sheet/sources/atlas/readAtlas';
import { writeAtlas } from '../../../../src/sheet/exports/writeAtlas';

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
    const index = fc.nat(frames.length - 1);
    const range = index.map((from) => [...frames.keys()].slice(from));
    const animation = fc.oneof(fc.array(index, { minLength: 1 }), range).chain((steps) => {
      const durations = fc.tuple(...steps.map(() => fc.constantFrom(100, 100, 16.5, 1000 / 12, 1)));
      return fc.record(
        { name: anyName, frames: fc.constant(steps), durations },
        { requiredKeys: ['name', 'frames'] },
      );
    });
    const animations = fc.uniqueArray(animation, {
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
  it('reopens to the same frames, animations and timing, and saves again to the same text', () => {
    const timed = (sheet) =>
      sheet.animations.map((each) => ({ ...each, durations: durationsOf(sheet, each) }));
    forAnySheet((sheet) => {
      const atlas = readAtlas(write(sheet));
      assert.deepEqual(atlas.frames, sheet.frames);
      assert.deepEqual(timed(atlas), timed(sheet));
      atlas.animations.forEach(({ durations }, at) => {
        if (durations) assert.deepEqual(durations, sheet.animations[at].durations);
      });
      assert.equal(write(atlas), write(sheet));
    });
  });

  it('copies no frames for timing that they have already', () => {
    const animations = [{ name: 'walk', frames: [0, 1], durations: [100, 100] }];
    assert.equal(JSON.parse(write({ ...SHEET, animations })).frames.length, 3);
  });

  it('records whose export it is', () => {
    const exportOf = { image: 'hero.png', copy: 'hero-transparent.png' };
    assert.deepEqual(readAtlas(write(SHEET, { exportOf })).exportOf, exportOf);
  });

  it('gives a loader that knows only ranges and pivots the same pictures in the same places', () => {
    forAnySheet((sheet) => {
      const { frames, meta } = JSON.parse(write(sheet));
      sheet.animations.forEach((animation, i) => {
        const { from, to } = meta.frameTags[i];
        assert.equal(to - from + 1, animation.frames.length);
        animation.frames.forEach((index, step) => {
          const { x, y, origin } = sheet.frames[index];
          const duration = animation.durations?.[step] ?? sheet.frames[index].duration ?? 100;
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

  it('lets edits by hand win in an animation with its own timing', () => {
    const animations = [{ name: 'wave', frames: [2, 0, 2], durations: [50, 100, 200] }];
    const json = JSON.parse(write({ ...SHEET, animations }));
    json.frames[0].duration = 30;
    json.frames[3].duration = 60;
    json.frames[5].frame.x = 77;
    json.meta.frameTags[0].direction = 'reverse';
    const atlas = readAtlas(JSON.stringify(json));
    assert.deepEqual(atlas.frames, [
      { ...cell(0), duration: 30 },
      cell(9),
      cell(18),
      { ...cell(77), duration: 200 },
    ]);
    assert.deepEqual(atlas.animations, [
      { name: 'wave', frames: [3, 0, 2], durations: [200, 100, 60] },
    ]);
  });

  describe('as released in 97c651e', () => {
    const text = readFileSync(
      join(__dirname, '../exporting/samples/saved-by-97c651e.json'),
      'utf8',
    );

    it('reads as it did', () => {
      assert.deepEqual(readAtlas(text), {
        images: ['hero.png'],
        own: true,
        grid: { width: 9, height: 8, left: 0, top: 0, gapX: 0, gapY: 0 },
        background: [0x00a800],
        frames: [
          { ...cell(0), name: 'stand' },
          { ...cell(9), duration: 100 },
          { ...cell(18), duration: 70 },
        ],
        tags: SHEET.animations,
        animations: SHEET.animations,
      });
    });

    it('makes a frame of a copy that was retimed by hand', () => {
      const json = JSON.parse(text);
      json.frames[5].duration = 30;
      const { frames, animations } = readAtlas(JSON.stringify(json));
      assert.deepEqual(frames.slice(3), [{ ...cell(18), duration: 30 }]);
      assert.deepEqual(animations[1], { name: 'wave', frames: [2, 0, 3] });
    });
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
    const frames = Array(10_000).fill(cell(0));
    const ranges = Array(101).fill({ name: 'all', frames: [...frames.keys()] });
    assert.throws(() => write({ frames, animations: ranges }), /steps than the limit of 1000000/);
    assert.throws(() => write({ ...SHEET, frames: [...frames, cell(0)] }), /limit of 10000\./);
  });
});
