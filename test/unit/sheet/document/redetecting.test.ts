import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sharedArea, union } from '../../../../src/domain/geometry';
import { durationsOf } from '../../../../src/domain/sprite/Sheet';
import type { CorrectedSheet } from '../../../../src/sheet/document/CorrectedSheet';
import * as correcting from '../../../../src/sheet/document/correcting';
import { placeOf, type Corrections } from '../../../../src/sheet/document/corrections';
import { mergeCorrections } from '../../../../src/sheet/document/mergeCorrections';
import { writeCorrections } from '../../../../src/sheet/document/writeCorrections';
import type { FoundSheet } from '../../../../src/sheet/FoundSheet';
import { NO_CHOICES } from '../../../../src/sheet/stage/Choices';
import { StagedSheet } from '../../../../src/sheet/stage/StagedSheet';
import { adjust, after, box, define, flagsOf, opened, remove } from './sheets';

const rectangle = (x, y, width, height) => ({ x, y, width, height, page: 0 });
const four = [0, 1, 2, 3];

/** One image: four splashes, 200 pixels apart, each a body with a droplet above either side. */
const BODIES = four.map((at) => rectangle(200 * at + 70, 80, 60, 80));
const DROPLETS = four.map((at) => [30, 160].map((x) => rectangle(200 * at + x, 40, 10, 10)));
const PIECES = four.flatMap((at) => [DROPLETS[at][0], BODIES[at], DROPLETS[at][1]]);

function cutInto(boxes: ReturnType<typeof rectangle>[]): FoundSheet {
  const frames = boxes.flatMap((place) => {
    const parts = PIECES.filter((piece) => sharedArea(piece, place) > 0).map((piece) => {
      const x = Math.max(piece.x, place.x);
      return { ...piece, x, width: Math.min(piece.x + piece.width, place.x + place.width) - x };
    });
    if (parts.length === 0) return [];
    const ink = parts.reduce(union);
    const pixels = parts.map((part) => `${part.x}w${part.width}`).join('');
    return { ...place, origin: { x: place.width / 2, y: place.height }, ink, pixels };
  });
  return {
    source: 'pixels',
    images: [{ name: 'splash.png', width: 820, height: 200 }],
    fingerprint: '820x200-1',
    background: [],
    frames,
    animations: [{ name: 'row 1', frames: [...frames.keys()] }],
  };
}

const cells = (width: number, left = 0) =>
  cutInto(
    Array.from({ length: 800 / width }, (_, at) => rectangle(left + at * width, 0, width, 200)),
  );
const CUTS = {
  cells: cells(200),
  'narrow cells': cells(160),
  'shifted cells': cells(200, 10),
  'double cells': cells(400),
  boxes: cutInto(four.map((at) => rectangle(200 * at + 30, 40, 140, 120))),
  pieces: cutInto(PIECES),
  bodies: cutInto(BODIES),
  'some bodies': cutInto([BODIES[0], BODIES[2]]),
};

const played = (sheet: CorrectedSheet, name = 'splash') =>
  sheet.named(name).frames.map((index) => box(sheet.frames[index]));
const timed = (sheet: CorrectedSheet) => [played(sheet), durationsOf(sheet, sheet.named('splash'))];
const listed = (sheet: CorrectedSheet) => sheet.frames.map(box);
const isOfCutSprite = (flag: string) => /It (cuts through a|holds no) sprite/.test(flag);
const merge =
  (...indexes: number[]) =>
  (sheet) =>
    correcting.mergeFrames(sheet, indexes);
const split = (index: number) => (sheet) => correcting.splitFrame(sheet, index, { columns: 2 });
const draw = (place) => (sheet) => correcting.drawFrame(sheet, place);
const defineAll = (sheet: CorrectedSheet) => {
  const frames = [...sheet.frames.keys()].reverse();
  const durations = frames.map((index) => 50 + index);
  return define('splash', frames, durations)(sheet);
};

/** The first release stored no stamp and no hashes. */
function asFirstRelease({ edits, animations, ...rest }: Corrections): Corrections {
  return {
    ...rest,
    image: undefined,
    edits: edits.map((edit) => ({
      ...edit,
      over: undefined,
      replaces: edit.replaces.map(placeOf),
    })),
    animations: animations.map((own) => ({
      ...own,
      steps: own.steps.map((step) => ({ ...placeOf(step), duration: step.duration })),
    })),
  };
}

function assertKept(before: CorrectedSheet, anew: CorrectedSheet, flags: string[] = []) {
  assert.deepEqual([timed(anew), flagsOf(anew)], [timed(before), flags]);
  assert.deepEqual(anew.removed.map(box), before.removed.map(box));
  const own = (sheet: CorrectedSheet) =>
    sheet.frames
      .filter((_, index) => sheet.isCorrected(index))
      .map((frame) => JSON.stringify([box(frame), frame.origin]))
      .sort();
  assert.deepEqual(own(anew), own(before));
  // Otherwise the sheet would be unsaved after an undo, or after its file is read again.
  const again = opened(anew.found, anew.corrections);
  assert.equal(writeCorrections(again.corrections), writeCorrections(anew.corrections));
}

describe('when the same image is found with other frames', () => {
  const WORK = {
    'an animation': [defineAll],
    'a removed step': [defineAll, remove(1)],
    'an adjusted frame': [adjust(0, { y: 30, height: 140 }), defineAll],
    'a merged frame': [merge(0, 1), defineAll],
    'a split frame': [split(1), defineAll],
    'a drawn frame': [draw(rectangle(265, 75, 70, 90)), defineAll],
  };
  for (const [what, steps] of Object.entries(WORK)) {
    for (const [how, store] of [
      ['a file', (each: Corrections) => each],
      ['the first release', asFirstRelease],
    ] as const) {
      it(`${what} from ${how} keeps its rectangles, between any two cuts`, () => {
        for (const old of Object.values(CUTS)) {
          const before = after(old, ...steps);
          for (const cut of Object.values(CUTS)) {
            const anew = opened(cut, store(before.corrections));
            assertKept(before, anew);
            assertKept(before, opened(old, anew.corrections));
          }
        }
      });
    }
  }

  it('any series of edits keeps its rectangles, with cuts changing in between', () => {
    const cut = fc.constantFrom(...Object.values(CUTS));
    const edit = fc.tuple(fc.nat(4), fc.nat(), cut);
    const property = fc.property(cut, fc.array(edit, { maxLength: 6 }), (first, edits) => {
      let sheet = after(first, define('splash', [1, 0, 1], [70, 80, 90]));
      for (const [kind, number, next] of edits) {
        const [at, count] = [number % sheet.frames.length, sheet.frames.length];
        const change = [
          adjust(at, { y: 20 + (number % 15), height: 150 }),
          split(at),
          count > 2 ? merge(at, (at + 1) % count) : defineAll,
          sheet.named('splash').frames.some((index) => index !== at) ? remove(at) : defineAll,
          defineAll,
        ][kind];
        const before = after(sheet, change);
        sheet = opened(next, before.corrections);
        // With as many frames as before, nothing tells a new cut from a flag that was saved.
        const mayBeFlagged = next.frames.length === before.found.frames.length;
        assertKept(before, sheet, mayBeFlagged ? flagsOf(sheet).filter(isOfCutSprite) : []);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  it('a step is not taken for a drawn frame that is much like it', () => {
    const before = after(CUTS.boxes, define('splash', [0]), draw(rectangle(28, 38, 144, 124)));
    assertKept(before, opened(CUTS.cells, before.corrections));
  });

  it('a step keeps a frame that lies within a kept rectangle', () => {
    const nested = cutInto([rectangle(30, 40, 140, 120), BODIES[0], BODIES[1]]);
    for (const change of [define('other', [0]), remove(0), adjust(0, { height: 130 })]) {
      const before = after(nested, define('splash', [1]), change);
      assertKept(before, opened(CUTS.bodies, before.corrections));
    }
  });

  it('an erased patch stays where it is', () => {
    const { corrections } = after(CUTS.cells, define('splash', four), (sheet) => ({
      ...sheet.corrections,
      erased: [{ x: 100, y: 100, page: 0, colour: 1, over: sheet.refTo(0) }],
    }));
    for (const cut of Object.values(CUTS)) {
      const [{ x, y }] = opened(cut, corrections).corrections.erased;
      assert.deepEqual([x, y], [100, 100]);
    }
  });

  it('work that was done under each cut is merged with its own rectangles', () => {
    const mine = after(CUTS.pieces, define('drop', [0]));
    const theirs = after(CUTS.boxes, define('splash', four));
    const base = opened(CUTS.pieces).corrections;
    const merged = mergeCorrections(base, mine.corrections, theirs.corrections).corrections;
    const sheet = opened(CUTS.pieces, merged);
    assert.deepEqual(
      [played(sheet), played(sheet, 'drop'), sheet.flags],
      [played(theirs), played(mine, 'drop'), []],
    );
  });

  it('a rectangle of the first release that leaves the image is flagged', () => {
    const { corrections } = after(CUTS.cells, define('splash', [0, 3]));
    const images = [{ name: 'splash.png', width: 400, height: 200 }];
    const sheet = opened({ ...cutInto(BODIES.slice(0, 2)), images }, asFirstRelease(corrections));
    assert.deepEqual(played(sheet), [[0, 0, 200, 200]]);
    assert.match(flagsOf(sheet).join(), /\(600, 0, 200, 200\), where there is none now/);
  });

  it('a new grid moves the steps that have a cell, and the others keep their rectangles', () => {
    const { corrections } = after(CUTS.pieces, define('splash', [0, 1]), adjust(3, { height: 12 }));
    const sheet = opened(cutInto([rectangle(50, 60, 100, 120)]), corrections, true);
    assert.deepEqual([played(sheet), sheet.flags], [[box(PIECES[0]), [50, 60, 100, 120]], []]);
    const { corrections: inCells } = after(CUTS.cells, define('splash', [1]));
    assert.deepEqual(played(opened(CUTS.bodies, inCells, true)), [box(BODIES[1])]);
  });

  it("the Sprite panel's picks go to the frames that hold their art", () => {
    for (const [old, cut] of [
      [CUTS.cells, CUTS.bodies],
      [CUTS.boxes, CUTS.cells],
    ]) {
      const picks = { running: [2, 1].map((index) => placeOf(old.frames[index])) };
      const stage = new StagedSheet(opened(cut), { ...NO_CHOICES, picks });
      assert.deepEqual(stage.playing('running').animation.frames, [2, 1]);
    }
  });

  describe('the list of frames', () => {
    const anew = (old: FoundSheet, cut: FoundSheet, ...steps) =>
      opened(cut, after(old, ...steps).corrections);
    const boxesOf = ({ frames }: FoundSheet) => frames.map(box);
    const assertLists = (sheet: CorrectedSheet, boxes: number[][]) =>
      assert.deepEqual([listed(sheet), played(sheet, 'row 1')], [boxes, boxes]);

    it('has kept cells in place of the new ones that they cover together', () => {
      const sheet = anew(CUTS['narrow cells'], CUTS.cells, defineAll);
      assertLists(sheet, boxesOf(CUTS['narrow cells']));
    });

    it('has a kept cell in place of the pieces in it', () => {
      const sheet = anew(CUTS.cells, CUTS.pieces, define('splash', [0]));
      assertLists(sheet, [[0, 0, 200, 200], ...PIECES.slice(3).map(box)]);
    });

    it('has a frame once that was merged, split or drawn and is now found', () => {
      assertLists(anew(CUTS.pieces, CUTS.boxes, merge(0, 1, 2)), boxesOf(CUTS.boxes));
      assertLists(anew(CUTS['double cells'], CUTS.cells, split(0)), boxesOf(CUTS.cells));
      assertLists(anew(CUTS['some bodies'], CUTS.bodies, draw(BODIES[1])), boxesOf(CUTS.bodies));
    });

    it('keeps a new frame of which only a piece is used, and its row plays it alone', () => {
      const sheet = anew(CUTS.pieces, CUTS.boxes, define('splash', [0]));
      assert.deepEqual([sheet.frames.length, played(sheet, 'row 1')], [5, boxesOf(CUTS.boxes)]);
    });

    it('keeps a used frame that is no longer found, in its row', () => {
      const sheet = anew(CUTS.bodies, CUTS['some bodies'], define('splash', [1]));
      assertLists(sheet, BODIES.slice(0, 3).map(box));
    });

    it('lacks removed art, whether it is now one frame or several', () => {
      assertLists(anew(CUTS.cells, CUTS.pieces, remove(0)), PIECES.slice(3).map(box));
      assertLists(anew(CUTS.pieces, CUTS.cells, remove(0, 1, 2)), boxesOf(CUTS.cells).slice(1));
      const restored = after(anew(CUTS.cells, CUTS.pieces, remove(0)), (sheet) =>
        correcting.restoreFrames(sheet, [0]),
      );
      assertLists(restored, PIECES.map(box));
    });

    it('keeps a new frame of which only droplets were removed', () => {
      assertLists(anew(CUTS.pieces, CUTS.cells, remove(0, 2)), boxesOf(CUTS.cells));
    });
  });
});
