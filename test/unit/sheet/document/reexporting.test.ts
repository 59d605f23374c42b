import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as correcting from '../../../../src/sheet/document/correcting';
import { NO_CORRECTIONS } from '../../../../src/sheet/document/corrections';
import {
  adjust,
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

const running = (rows?: string[]) => after(found(rows), define('run', [4, 5, 6, 7]));

describe('after a re-export, an animation', () => {
  for (const [what, before, rows, art] of [
    ['follows its row past an inserted one', undefined, ['abcd', 'swim', 'efgh'], 'efgh'],
    [
      'follows its row within a canvas of the same size',
      ['abcd', 'efgh', '    '],
      ['abcd', 'swim', 'efgh'],
      'efgh',
    ],
    ['follows past an inserted column', undefined, ['sabcd', 'wefgh'], 'efgh'],
    ['follows a shuffle', undefined, ['hbfd', 'acge'], 'efgh'],
    ['takes a retouched frame along with its row', undefined, ['abcd', 'swim', 'eFgh'], 'eFgh'],
    ['shows frames that were repainted in place', undefined, ['abcd', 'EFGH'], 'EFGH'],
    ['shows two of its frames that the artist swapped', undefined, ['abcd', 'efhg'], 'efhg'],
    ['shows the repainting of a frame that had a twin', ['ebcd', 'efgh'], ['ebcd', 'Efgh'], 'Efgh'],
    [
      'shows the repainting of a row that another repeats',
      ['efgh', 'efgh'],
      ['efgh', 'EFGH'],
      'EFGH',
    ],
    ['shows the repainting of part of such a row', ['efgh', 'efgh'], ['efgh', 'EfGH'], 'EfGH'],
    ['follows a row of identical frames', ['abcd', 'eeee'], ['abcd', 'swim', 'eeee'], 'eeee'],
  ] as const) {
    it(what, () => {
      const anew = reexported(running(before && [...before]), found([...rows]));
      assert.deepEqual([artOf(anew, 'run'), anew.flags], [art, []]);
      assert.equal(new Set(anew.named('run').frames).size, 4);
    });
  }

  it('is flagged where new art lies in its place on a sheet of a new size', () => {
    const anew = reexported(running(), found(['abcd', 'swim', 'EFGH']));
    assert.equal(
      flagsOf(anew)[0],
      '"run" has a frame at (2, 22, 10, 16), where the art has changed.',
    );
    const later = after(anew, define('other', [0]));
    assert.equal(later.flags.length, 4);
    assert.deepEqual(reexported(later, found()).flags, []);
    const accepted = after(anew, correcting.forgetFlagged);
    assert.deepEqual([artOf(accepted, 'run'), accepted.flags], ['swim', []]);
  });

  for (const [what, before, rows] of [
    [
      'its row is gone and another has moved up',
      ['abcd', 'efgh', 'swim'],
      ['abcd', 'swim', '    '],
    ],
    [
      'a row is inserted and its own is repainted',
      ['abcd', 'efgh', '    '],
      ['abcd', 'swim', 'EFGH'],
    ],
    [
      "another animation's art has come to lie in its place",
      ['abcd', 'efgh', 'swim'],
      ['abcd', 'swim', 'EFGH'],
    ],
  ] as const) {
    it(`is flagged on a canvas of the same size, where ${what}`, () => {
      const sheet = after(running([...before]), (each) =>
        each.frames[8] ? define('swim', [8, 9, 10, 11])(each) : each.corrections,
      );
      assert.equal(reexported(sheet, found([...rows])).flags.length, 4);
    });
  }

  it('follows its art where an atlas names frames by their number', () => {
    const numbered = (art: string) => {
      const atlas = packed(art);
      return {
        ...atlas,
        frames: atlas.frames.map((frame, at) => ({ ...frame, name: `hero ${at}` })),
      };
    };
    const sheet = after(numbered('abcdef'), define('run', [2, 3, 4]), remove(5));
    const anew = reexported(sheet, numbered('xyabcdef'));
    assert.deepEqual([artOf(anew, 'run'), artOf(anew, 'all'), anew.flags], ['cde', 'xyabcde', []]);
    assert.equal(reexported(sheet, numbered('xyabcDef')).flags.length, 1);
    const repainted = reexported(sheet, numbered('abCDEf'));
    assert.deepEqual([artOf(repainted, 'run'), repainted.flags], ['CDE', []]);
  });

  it('plays its own art or is flagged, however rows are inserted and dropped', () => {
    const rows = fc.shuffledSubarray(['abcd', 'efgh', 'ijkl', 'mnop', 'qrst'], { minLength: 3 });
    const property = fc.property(rows, (anew) => {
      const sheet = reexported(running(), found(anew));
      if (anew.includes('efgh')) assert.deepEqual([artOf(sheet, 'run'), sheet.flags], ['efgh', []]);
      else assert.equal(sheet.flags.length, 4);
    });
    fc.assert(property, { seed: 11, numRuns: 60 });
  });
});

describe('after a re-export, a correction', () => {
  it('goes with its art: adjusted, merged, drawn, removed or erased', () => {
    const sheet = after(
      found(),
      (each) => correcting.drawFrame(each, { x: 62, y: 30, width: 10, height: 8, page: 0 }),
      adjust(4, { x: 1, width: 12 }),
      define('run', [4]),
      (each) => correcting.mergeFrames(each, [5, 6]),
      remove(3),
      (each) => ({
        ...each.corrections,
        erased: [{ x: 5, y: 9, page: 0, colour: 1, over: each.refTo(0) }],
      }),
    );
    const anew = reexported(sheet, found(['swim', 'abcd', 'efgh']));
    assert.deepEqual(
      anew.frames.slice(4).map(box),
      sheet.frames.map((frame) => box({ ...frame, y: frame.y + 20 })),
    );
    assert.deepEqual([artOf(anew, 'run'), anew.corrections.erased[0].y, anew.flags], ['e', 29, []]);
  });

  it('stays on its art when the new image is cut into cells, or no longer is', () => {
    for (const asCells of [true, false]) {
      const sheet = after(
        found(undefined, { asCells: !asCells }),
        adjust(5, { x: 21, y: 21, width: 12, height: 18 }),
      );
      const anew = reexported(sheet, found(['abcdx', 'efghy'], { asCells }));
      assert.deepEqual([box(anew.frames[6]), anew.flags], [[21, 21, 12, 18], []]);
    }
  });

  it('that no longer fits is flagged, and is back when the image is', () => {
    const sheet = after(found(), adjust(3, { width: 18 }), define('run', [7, 0, 3]));
    const anew = reexported(sheet, found(['abc', 'efg']));
    assert.deepEqual(
      anew.flags.slice(0, 2).map(({ rectangle }) => box(rectangle)),
      [
        [62, 2, 18, 16],
        [62, 22, 10, 16],
      ],
    );
    const back = reexported(anew, found());
    assert.deepEqual(
      [back.frames, back.named('run').frames, back.flags],
      [sheet.frames, [7, 0, 3], []],
    );
    assert.deepEqual(after(anew, correcting.forgetFlagged).flags, []);
  });

  it('that now cuts through the art is flagged', () => {
    const anew = reexported(
      after(found(), adjust(0, { origin: { x: 4, y: 16 } })),
      found(['Abcd', 'efgh'], { shift: 2 }),
    );
    assert.match(anew.flags[0].text, /no longer fits. It cuts through a sprite/);
  });

  it('goes where a packer has moved its frame', () => {
    const anew = reexported(after(packed('abc'), adjust(1, { x: 21, width: 11 })), packed('cab'));
    assert.deepEqual([anew.frames.map(({ x }) => x), anew.flags], [[2, 22, 41], []]);
    assert.equal(after(anew, adjust(2, { height: 17 })).frames[2].x, 41);
  });

  it('does not mistake the frame in its place for one whose name is gone', () => {
    const anew = reexported(after(packed('abc'), remove(1)), packed('ac'));
    assert.deepEqual([anew.frames.map((frame) => frame.name), anew.flags.length], [['a', 'c'], 1]);
  });

  it('that removed a frame hides neither new art nor the cells of a new grid', () => {
    const sheet = after(found(), remove(1), define('run', [1, 2]));
    const repainted = reexported(sheet, found(['aXcd', 'efgh']));
    assert.deepEqual(
      [repainted.frames.length, repainted.removed.length, repainted.flags.length],
      [8, 0, 1],
    );
    const cells = opened(found(undefined, { asCells: true }), sheet.corrections, true);
    assert.deepEqual([cells.frames.length, cells.flags, artOf(cells, 'run')], [8, [], 'cd']);
    assert.deepEqual(box(cells.frames[2]), [40, 0, 20, 20]);
  });

  it('of the grid that could not be used is flagged until it is forgotten', () => {
    const grid = { width: 99, height: 99, left: 0, top: 0, gapX: 0, gapY: 0 };
    const sheet = opened(found(undefined, { cuttingProblem: 'No cell.' } as object), {
      ...NO_CORRECTIONS,
      grid,
    });
    assert.match(sheet.flags[0].text, /no longer fit. No cell/);
    assert.equal(correcting.forgetFlagged(sheet).grid, undefined);
  });
});

describe('when the slicer cuts the same image in another way', () => {
  const sheet = after(found(), adjust(0, { x: 1, width: 12 }), define('run', [0, 5, 6]), remove(7));
  const played = (each) => each.named('run').frames.map((index) => box(each.frames[index]));
  const inHalves = found().frames.flatMap((frame) =>
    [0, 8].map((down) => {
      const ink = { ...frame.ink, y: frame.y + down, height: 8 };
      return { ...frame, ...ink, ink, pixels: frame.pixels + down };
    }),
  );

  for (const [how, cut, count] of [
    ['cells', found(undefined, { asCells: true }), 7],
    ['pieces', found(undefined, { frames: inHalves } as object), 11],
  ] as const) {
    it(`into ${how}, what the user decided keeps its rectangles`, () => {
      const anew = reexported(sheet, cut);
      assert.deepEqual([played(anew), anew.flags, anew.frames.length], [played(sheet), [], count]);
      assert.deepEqual(anew.removed.map(box), sheet.removed.map(box));
      assert.deepEqual(
        played(after(anew, adjust(anew.named('run').frames[1], { height: 17 })))[1],
        [22, 22, 10, 17],
      );
    });
  }
});
