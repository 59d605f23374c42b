import assert from 'node:assert/strict';
import { durationsOf } from '../../../../src/domain/sprite/Sheet';
import {
  cleanName,
  deleteAnimation,
  renameAnimation,
} from '../../../../src/sheet/document/animating';
import * as correcting from '../../../../src/sheet/document/correcting';
import { NO_CORRECTIONS } from '../../../../src/sheet/document/corrections';
import { isSameCorrections } from '../../../../src/sheet/document/writeCorrections';
import {
  adjust,
  after,
  artOf,
  box,
  define,
  flagsOf,
  found,
  names,
  packed,
  reexported,
  remove,
} from './sheets';

const merge =
  (...indexes) =>
  (sheet) =>
    correcting.mergeFrames(sheet, indexes);
const split =
  (index, where = {}) =>
  (sheet) =>
    correcting.splitFrame(sheet, index, where);
const reset =
  (...indexes) =>
  (sheet) =>
    correcting.resetFrames(sheet, indexes);
const restore =
  (...positions) =>
  (sheet) =>
    correcting.restoreFrames(sheet, positions);
const draw = (x, y, width, height) => (sheet) =>
  correcting.drawFrame(sheet, { x, y, width, height, page: 0 });
const rename = (from, to) => (sheet) => renameAnimation(sheet, from, to);
const timing = (sheet, name) => durationsOf(sheet, sheet.named(name));

describe('correcting frames', () => {
  it('keeps the origin on its pixel, and the frame in its animations', () => {
    const sheet = after(
      found(),
      define('stand', [1]),
      adjust(1, { x: 20 }),
      adjust(1, { width: 14 }),
    );
    assert.deepEqual(
      [box(sheet.frames[1]), sheet.frames[1].origin],
      [[20, 2, 14, 16], { x: 7, y: 16 }],
    );
    assert.deepEqual(
      [sheet.named('stand').frames, sheet.named('row 1').frames],
      [[1], [0, 1, 2, 3]],
    );
    assert.deepEqual([sheet.corrections.edits.length, sheet.flags], [1, []]);
  });

  it('merges, removes, and puts a drawn frame in its place in reading order', () => {
    const sheet = after(
      found(),
      define('run', [1, 2, 3]),
      merge(1, 2),
      remove(0),
      draw(0, 0, 16, 20),
    );
    assert.deepEqual(sheet.frames.slice(0, 2).map(box), [
      [0, 0, 16, 20],
      [22, 2, 30, 16],
    ]);
    assert.deepEqual(
      sheet.animations.map(({ frames }) => frames),
      [
        [0, 1, 2],
        [3, 4, 5, 6],
        [1, 2],
      ],
    );
    assert.deepEqual(sheet.frames[0].origin, { x: 7, y: 18 });
  });

  it('draws into a gap, into an empty row, and after the last frame', () => {
    const sheet = after(
      found(['a c', '   ', 'de ']),
      draw(42, 42, 9, 9),
      draw(2, 22, 9, 9),
      draw(22, 4, 9, 9),
    );
    assert.deepEqual(
      sheet.frames.map(({ x, y }) => `${x},${y}`).join(' '),
      '2,2 22,4 42,2 2,22 2,42 22,42 42,42',
    );
    assert.deepEqual(
      sheet.animations.map(({ frames }) => frames),
      [
        [0, 1, 2],
        [4, 5, 6],
      ],
    );
  });

  it('splits a frame in its animations too, and resets it', () => {
    const named = after(found(), define('run', [0, 1], [50, 70]));
    const halves = after(named, split(1, { x: 26 }));
    assert.deepEqual(halves.frames.slice(1, 3).map(box), [
      [22, 2, 4, 16],
      [26, 2, 6, 16],
    ]);
    assert.deepEqual(
      [halves.named('run').frames, timing(halves, 'run')],
      [
        [0, 1, 2],
        [50, 70, 70],
      ],
    );
    assert.deepEqual(halves.named('row 1').frames, [0, 1, 2, 3, 4]);
    assert.ok(isSameCorrections(after(halves, reset(2)).corrections, named.corrections));
    assert.equal(after(found(), split(0, { columns: 2, rows: 4 })).frames.length, 15);
    assert.deepEqual(box(after(found(), split(0)).frames[1]), [2, 10, 10, 8]);
  });

  it('gives each part of a merged frame that is split only the frames under it', () => {
    const sheet = after(found(), merge(0, 1, 2, 3), split(0, { columns: 2, rows: 2 }));
    assert.deepEqual(
      sheet.corrections.edits.map(({ replaces }) => replaces.length),
      [2, 2, 2, 2],
    );
    assert.deepEqual(sheet.named('row 1').frames, [0, 1, 2, 3]);
  });

  it("tells apart an atlas's unnamed frames that share a rectangle", () => {
    const [first, second] = found().frames;
    const frames = [first, second, { ...first, duration: 70 }];
    const atlas = found(undefined, {
      source: 'atlas',
      frames,
      animations: [{ name: 'all', frames: [0, 1, 2] }],
    } as object);
    assert.deepEqual(after(atlas, define('x', [2, 0])).named('x').frames, [2, 0]);
    assert.deepEqual(after(atlas, remove(2)).frames, [first, second]);
  });

  it('resets a merge, an adjustment and a drawn frame', () => {
    const sheet = after(
      found(),
      merge(0, 1),
      adjust(1, { x: 40 }),
      draw(74, 2, 5, 5),
      reset(0, 1, 3),
    );
    assert.ok(isSameCorrections(sheet.corrections, NO_CORRECTIONS));
  });

  it('shows removed frames, and restores each as it was, with its steps', () => {
    const before = after(
      found(),
      adjust(1, { x: 20, width: 14 }),
      define('run', [0, 1, 2], [10, 20, 30]),
    );
    const removed = after(before, remove(1, 2));
    assert.deepEqual(removed.removed.map(box), [
      [20, 2, 14, 16],
      [42, 2, 10, 16],
    ]);
    assert.deepEqual(
      [artOf(removed, 'run'), timing(removed, 'run'), removed.flags],
      ['a', [10], []],
    );
    assert.equal(artOf(after(removed, restore(1)), 'run'), 'ac');
    assert.ok(isSameCorrections(after(removed, restore(0, 1)).corrections, before.corrections));
  });

  it('keeps an animation whose last frame is removed, and says so', () => {
    for (const start of [
      after(found(), define('stand', [2])),
      after(packed('abc', { all: [0, 1], stand: [2] })),
    ]) {
      const sheet = after(start, remove(2));
      assert.deepEqual(flagsOf(sheet), [
        '"stand" has no frames left. Restore one, or delete the animation.',
      ]);
      assert.ok(names(sheet).includes('stand') && !sheet.animations.includes(sheet.named('stand')));
      assert.equal(artOf(after(sheet, restore(0)), 'stand'), 'c');
      assert.ok(!names(after(sheet, correcting.forgetFlagged)).includes('stand'));
    }
  });

  for (const [step, cause] of [
    [adjust(3, { width: 30 }), /leaves the image, which is 80 × 40/],
    [adjust(8, { x: 1 }), /no frame 8: they run from 0 to 7/],
    [remove(0, 1, 2, 3, 4, 5, 6, 7), /at least one/],
    [merge(1, 1), /two or more/],
    [split(0, { x: 12 }), /cannot be split there/],
    [split(0, { columns: 11 }), /cannot be split there/],
    [split(0, { columns: 9000, rows: 9000 }), /at most 10000 frames/],
    [draw(2, 2, 10, 16), /already/],
    [reset(0), /frames that you have corrected/],
    [restore(0), /No frame has been removed/],
    [define('run', []), /at least one frame/],
    [define('run', [0, 1], [80]), /2 frames, but 1 duration/],
    [(sheet) => define(cleanName(sheet, ' '), [0])(sheet), /needs a name/],
    [(sheet) => deleteAnimation(sheet, 'row 1'), /not an animation that you named/],
    [rename('x', 'y'), /no animation "x".*"row 1"/],
  ] as const) {
    it(`refuses with ${cause}`, () => assert.throws(() => after(found(), step), cause));
  }
});

describe('animations', () => {
  const tagged = (names = 'abcd', run = [0, 1, 2]) =>
    packed(names, { run, hit: [names.length - 1] });

  it('keep the order in which they were named, and one frame can be held differently', () => {
    const sheet = after(
      found(),
      define('z', [0, 1, 0], [100, 40, 300]),
      define('a', [0]),
      define('z', [0, 1, 0], [100, 40, 250]),
    );
    assert.deepEqual(
      [names(sheet), timing(sheet, 'z'), timing(sheet, 'a')],
      [['row 1', 'row 2', 'z', 'a'], [100, 40, 250], [100]],
    );
  });

  it('keep the step of a removed frame through a new order or pace, but not a new set of frames', () => {
    for (const start of [after(found(), define('run', [0, 1, 2])), after(tagged())]) {
      const restored = (frames, durations?) =>
        after(start, remove(1), define('run', frames, durations), restore(0));
      assert.deepEqual(
        [artOf(restored([0, 1], [50, 50]), 'run'), timing(restored([0, 1], [50, 50]), 'run')],
        ['abc', [50, 50, 50]],
      );
      assert.deepEqual([artOf(restored([1, 0]), 'run'), artOf(restored([2]), 'run')], ['cab', 'd']);
    }
  });

  it('of an atlas keep each hold on its frame, and a new order when other tags grow', () => {
    const held = after(tagged(), define('run', [0, 1, 2], [10, 20, 900]), remove(0));
    assert.deepEqual(timing(held, 'run'), [20, 900]);
    const anew = reexported(after(tagged(), define('run', [2, 0])), tagged('xabcd', [1, 2, 3]));
    assert.deepEqual([names(anew), artOf(anew, 'run')], [['run', 'hit'], 'ca']);
  });

  it('are exported without the detected rows, once any is named', () => {
    const exported = (sheet) => sheet.animationsToExport().map(({ name }) => name);
    assert.deepEqual(exported(after(found())), ['row 1', 'row 2']);
    assert.deepEqual(exported(after(found(), rename('row 2', 'swim'))), ['swim']);
  });

  it('of an atlas are renamed and retimed in place, and still follow the atlas', () => {
    const sheet = after(tagged(), rename('run', 'dash'), define('dash', [0, 1, 2], [50, 50, 50]));
    const anew = reexported(sheet, tagged('abxcd', [0, 1, 2, 3]));
    assert.deepEqual(
      [names(anew), artOf(anew, 'dash'), timing(anew, 'dash')],
      [['dash', 'hit'], 'abxc', [50, 50, 50, 50]],
    );
    assert.ok(
      isSameCorrections(
        after(tagged(), rename('run', 'dash'), rename('dash', 'run')).corrections,
        NO_CORRECTIONS,
      ),
    );
  });

  it('of an atlas are deleted, also by a rename over them', () => {
    assert.deepEqual(
      names(after(tagged(), rename('run', 'dash'), (sheet) => deleteAnimation(sheet, 'dash'))),
      ['hit'],
    );
    const sheet = after(tagged(), rename('run', 'hit'));
    assert.deepEqual([names(sheet), artOf(sheet, 'hit')], [['hit'], 'abc']);
  });

  it("give way to a tag that has changed, and stay beside it as the user's", () => {
    const sheet = after(tagged(), define('run', [3, 0]));
    assert.equal(artOf(reexported(sheet, tagged()), 'run'), 'da');
    const anew = reexported(sheet, tagged('abcd', [0, 1]));
    assert.deepEqual([artOf(anew, 'run'), artOf(anew, 'run (yours)')], ['ab', 'da']);
  });
});
