import assert from 'node:assert/strict';
import { CorrectedSheet } from '../../../../src/sheet/document/CorrectedSheet';
import { mergeFrames } from '../../../../src/sheet/document/correcting';
import { selectedRegion } from '../../../../src/sheet/document/region';
import { fitToSheet, replaceRegion } from '../../../../src/sheet/document/replaceRegion';
import { sliceRegion } from '../../../../src/sheet/document/sliceRegion';
import { Canvas, times } from '../slicing/Canvas';
import {
  after,
  artOf,
  box,
  define,
  flagsOf,
  found,
  opened,
  packed,
  reexported,
  remove,
} from './sheets';

const place = (x, y, width, height) => ({ x, y, width, height, page: 0 });
const frame = (x, y, width, height) => ({
  ...place(x, y, width, height),
  origin: { x: 1, y: 2 },
  ink: { x, y, width, height },
});
const recut =
  (region, ...frames) =>
  (sheet) =>
    replaceRegion(sheet, region, fitToSheet(sheet, region, [{ frames }])[0].frames);

describe("a region's cuts", () => {
  const pixels = new Canvas(160, 70);
  const figures = times(4, (at) => pixels.figure([30, 55, 93, 120][at], 40));
  pixels.figure(50, 5);
  const region = place(24, 36, 120, 30);

  it('are of the region alone, in the places of the sheet, and end with all of it as one', () => {
    const cuts = sliceRegion(pixels, region).map(({ frames }) => frames.map(({ ink }) => ink));
    assert.deepEqual(cuts[0], figures);
    assert.ok(cuts.some((inks) => inks.length === 1 && box(inks[0]).join() === '30,40,102,20'));
    assert.deepEqual(sliceRegion(pixels, place(100, 0, 50, 30)), []);
  });

  it('are one grid with a cell size, whose last cells may reach past the region', () => {
    const cuts = sliceRegion(pixels, place(24, 36, 90, 26), { width: 50, height: 30 });
    assert.deepEqual(
      cuts.map(({ frames }) => frames.map(box)),
      [
        [
          [24, 36, 50, 30],
          [74, 36, 50, 30],
        ],
      ],
    );
    assert.deepEqual(box(cuts[0].frames[1].ink), box(figures[2]));
  });

  it('leave out the edge of a neighbour', () => {
    const [whole, sliver] = [frame(2, 2, 10, 16), frame(22, 2, 3, 16)];
    const cuts = [{ frames: [whole, sliver] }, { frames: [whole] }, { frames: [sliver] }];
    assert.deepEqual(fitToSheet(opened(found()), place(0, 0, 25, 20), cuts), [{ frames: [whole] }]);
  });
});

describe('cutting a region', () => {
  const start = opened(found());
  const middle = place(20, 0, 40, 20);
  const asFound = start.frames.slice(1, 3);

  it('joins frames and leaves the rest alone', () => {
    const joined = after(start, recut(middle, frame(22, 2, 30, 16)));
    assert.deepEqual(
      joined.frames.map(box),
      start.frames.map(box).toSpliced(1, 2, [22, 2, 30, 16]),
    );
    assert.deepEqual(joined.frames[1].origin, { x: 1, y: 2 });
    assert.deepEqual(joined.named('row 1').frames, [0, 1, 2]);
    assert.deepEqual(flagsOf(joined), []);
  });

  it('takes a clump apart, and leaves no correction where the frames are as found', () => {
    const apart = after(start, (sheet) => mergeFrames(sheet, [1, 2]), recut(middle, ...asFound));
    assert.deepEqual(apart.corrections, start.corrections);
  });

  it('gives the parts of one found frame its place in the row', () => {
    const halves = after(
      start,
      recut(place(20, 0, 20, 20), frame(22, 2, 5, 16), frame(27, 2, 5, 16)),
    );
    assert.deepEqual(halves.named('row 1').frames, [0, 1, 2, 3, 4]);
    assert.deepEqual(flagsOf(halves), []);
  });

  it('removes what a cut leaves out, until another takes it in', () => {
    const without = after(start, recut(middle, asFound[0]));
    assert.deepEqual(
      [artOf(without, 'row 1'), without.removed.map(box)],
      ['abd', [box(asFound[1])]],
    );
    assert.deepEqual(after(without, recut(middle, ...asFound)).corrections, start.corrections);
    assert.equal(after(start, remove(7), recut(middle, ...asFound)).removed.length, 1);
  });

  it("keeps a named animation's rectangles, however often it is repeated", () => {
    const row = place(0, 0, 80, 20);
    const named = after(start, define('run', [2, 1, 2, 0], [50, 250, 70, 100]));
    const halves = times(8, (at) => frame(2 + 20 * (at >> 1) + 5 * (at % 2), 2, 5, 16));
    const stepsOf = (sheet) => sheet.named('run').frames.map((at) => box(sheet.frames[at]));
    let sheet = named;
    for (const [frames, total] of [
      [halves, 9],
      [[frame(2, 2, 70, 16)], 8],
      [start.frames.slice(0, 4), 8],
    ] as const) {
      sheet = after(sheet, recut(row, ...frames));
      assert.deepEqual(
        [stepsOf(sheet), sheet.frames.length, sheet.removed, flagsOf(sheet)],
        [stepsOf(named), total, [], []],
      );
    }
    assert.deepEqual(sheet.corrections, named.corrections);
  });

  it('adds nothing to an animation outside the region', () => {
    const sheet = found();
    const poses = { name: 'like poses', frames: [0, 1] };
    const cut = after(
      { ...sheet, animations: [poses, ...sheet.animations] },
      recut(place(34, 0, 46, 20), frame(36, 8, 2, 2), ...start.frames.slice(2, 4)),
    );
    assert.deepEqual(cut.named('like poses').frames, [0, 1]);
    assert.deepEqual(cut.named('row 1').frames, [0, 1, 2, 3, 4]);
  });

  it('numbers ragged parts the same before and after a save', () => {
    const parts = [frame(22, 8, 2, 3), frame(25, 5, 2, 6), frame(28, 2, 2, 6), frame(30, 4, 2, 3)];
    const edited = new CorrectedSheet(
      start.found,
      replaceRegion(start, place(20, 0, 20, 20), parts),
    );
    assert.deepEqual(opened(start.found, edited.corrections).frames, edited.frames);
  });

  it('follows its art to a new export', () => {
    const joined = after(start, recut(middle, frame(22, 2, 30, 16)));
    const moved = reexported(joined, found(['wxyz', 'abcd', 'efgh']));
    assert.deepEqual([box(moved.frames[5]), flagsOf(moved)], [[22, 22, 30, 16], []]);
  });

  it("keeps an atlas's animations whole", () => {
    const joined = after(packed('abcd'), recut(middle, frame(22, 2, 30, 16)));
    assert.deepEqual(joined.named('all').frames, [0, 1, 2]);
    assert.deepEqual([joined.frames.length, flagsOf(joined)], [3, []]);
  });
});

describe('the selected region', () => {
  const sheet = opened(found());
  for (const [what, selected, dragged, wanted] of [
    ['the box round the frames', [1, 6], undefined, place(22, 2, 30, 36)],
    ['the area that was dragged out', [1, 2], place(20, 0, 40, 20), place(20, 0, 40, 20)],
    ['grown to hold frames that it clips', [1, 2], place(24, 0, 19, 20), place(22, 0, 21, 20)],
    ['the frames that a drag brushed', [1, 2], place(25, 8, 20, 2), place(22, 2, 30, 16)],
    ['an area without frames', [], place(13, 0, 8, 20), place(13, 0, 8, 20)],
    ['none without a selection', [], undefined, undefined],
  ] as const) {
    it(`is ${what}`, () => assert.deepEqual(selectedRegion(sheet, selected, dragged), wanted));
  }
});
