import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { readCorrections } from '../../../../src/host/sheet/documents/readCorrections';
import { withChosenCut } from '../../../../src/sheet/document/chosenCut';
import type { CorrectedSheet } from '../../../../src/sheet/document/CorrectedSheet';
import { drawFrame } from '../../../../src/sheet/document/correcting';
import { NO_CORRECTIONS } from '../../../../src/sheet/document/corrections';
import { describeCut, explainCut, isInDoubt } from '../../../../src/sheet/document/cuts';
import { mergeCorrections } from '../../../../src/sheet/document/mergeCorrections';
import { takeCut } from '../../../../src/sheet/document/takeCut';
import { writeCorrections } from '../../../../src/sheet/document/writeCorrections';
import type { Cut, FoundSheet } from '../../../../src/sheet/FoundSheet';
import { withHashes } from '../../../../src/sheet/slicing/fingerprints';
import { arrange } from '../../../../src/sheet/slicing/arrange';
import { boxes, Canvas, RED, times } from '../slicing/Canvas';
import { adjust, after, box, define, flagsOf, names, opened, remove } from './sheets';

const GRID = { width: 32, height: 32, left: 0, top: 0, gapX: 0, gapY: 0 };

/** Figures with a spark each, and the cuts that a slicer might offer for them. */
function sparkSheet({ rows = 2, shirt = RED, sparkY = 4 } = {}) {
  const pixels = new Canvas(128, 32 * rows);
  const frame = (rectangle, ink = rectangle) => ({
    ...rectangle,
    page: 0,
    origin: { x: 6, y: 20 },
    ink,
  });
  const [cells, loose, pairs] = [[], [], []];
  times(4 * rows, (at) => {
    const [x, y] = [32 * (at % 4), 32 * (at >> 2)];
    loose.push(frame(pixels.figure(x + 4, y + 8, shirt + at)));
    pixels.fill(x + 24, y + sparkY + 10, 3, 3, RED);
    loose.push(frame({ x: x + 24, y: y + sparkY + 10, width: 3, height: 3 }));
    const ink = { x: x + 4, y: y + 8, width: 23, height: 20 };
    cells.push(frame({ x, y, width: 32, height: 32 }, ink));
    if (at % 2 === 0) pairs.push(frame({ x, y, width: 64, height: 32 }, { ...ink, width: 55 }));
  });
  const cuts: Cut[] = [
    { frames: cells, grid: GRID },
    { frames: loose },
    { frames: pairs, grid: { ...GRID, width: 64 } },
  ];
  /** What the worker finds under these corrections. */
  const cutAs = ({ grid, cut } = NO_CORRECTIONS, offered = cuts): FoundSheet => {
    const used = offered.find((each) => grid && each.grid?.width === grid.width) ?? offered[0];
    const sheet = arrange(used.frames, true);
    const found: FoundSheet = {
      ...{ ...sheet, frames: withHashes(sheet.frames, [pixels]), grid: used.grid },
      ...{ source: 'pixels', images: [{ name: 'hero.png', width: 128, height: 32 * rows }] },
      ...{ fingerprint: `128x${32 * rows}-${shirt + sparkY}`, background: [], cuts: offered },
      isUnsure: true,
    };
    return cut ? withChosenCut(found, cut, pixels) : found;
  };
  const take = (sheet: CorrectedSheet, index: number): CorrectedSheet => {
    const taken = readCorrections(writeCorrections(takeCut(sheet, index)));
    return opened(cutAs(taken), taken);
  };
  return { cuts, cutAs, take, start: opened(cutAs()) };
}

const { cuts, cutAs, take, start } = sparkSheet();
const [CELLS, LOOSE, PAIRS] = [0, 1, 2];
const played = (sheet: CorrectedSheet, name: string) =>
  sheet.named(name).frames.map((index) => box(sheet.frames[index]));

describe('taking a cut', () => {
  it('gives its frames, origins and rows, from any other cut', () => {
    let sheet = start;
    for (const index of [LOOSE, PAIRS, LOOSE, CELLS, PAIRS, CELLS]) {
      sheet = take(sheet, index);
      assert.deepEqual(
        sheet.frames.map((frame) => [box(frame), frame.origin]),
        cuts[index].frames.map((frame) => [box(frame), frame.origin]),
      );
      assert.deepEqual(names(sheet), ['row 1', 'row 2', 'all frames']);
      assert.equal(sheet.named('row 2').frames.length, sheet.frames.length / 2);
    }
    assert.equal(writeCorrections(sheet.corrections), writeCorrections(NO_CORRECTIONS));
  });

  it('changes nothing if it is in use, and refuses one that is not offered', () => {
    for (const index of [CELLS, LOOSE, PAIRS]) {
      const sheet = take(after(start, define('run', [0, 1])), index);
      assert.equal(takeCut(sheet, index), sheet.corrections);
    }
    assert.throws(() => takeCut(start, 3), /no cut 3: they run from 0 to 2/);
    const atlas = opened({ ...start.found, source: 'atlas', cuts: undefined });
    assert.throws(() => takeCut(atlas, 0), /has no cuts/);
  });

  it("keeps a named animation's rectangles, order and holds under every cut", () => {
    const named = after(start, define('run', [5, 4, 4, 2], [50, 250, 70, 100]));
    let sheet = named;
    for (const index of [LOOSE, PAIRS, LOOSE, CELLS]) {
      sheet = take(sheet, index);
      assert.deepEqual(
        [played(sheet, 'run'), sheet.named('run').durations, flagsOf(sheet)],
        [played(named, 'run'), [50, 250, 70, 100], []],
      );
    }
  });

  it('gives back the starting state after any tour that ends on the first', () => {
    const corrected = after(
      start,
      define('run', [0, 1, 2, 3]),
      adjust(1, { height: 30 }),
      remove(7),
      (sheet) => drawFrame(sheet, { x: 0, y: 32, width: 64, height: 31, page: 0 }),
    );
    for (const tour of [[LOOSE], [PAIRS], [LOOSE, PAIRS], [PAIRS, LOOSE, PAIRS]]) {
      const back = [...tour, CELLS].reduce(take, corrected);
      assert.equal(writeCorrections(back.corrections), writeCorrections(corrected.corrections));
      assert.deepEqual([back.frames, back.listed], [corrected.frames, corrected.listed]);
    }
  });

  it('keeps drawn and adjusted frames, in place of those that they cover', () => {
    const drawn = { x: 60, y: 2, width: 50, height: 4, page: 0 };
    const corrected = after(
      start,
      adjust(0, { height: 30 }),
      define('hurt', [0]),
      (sheet) => drawFrame(sheet, drawn),
      remove(8),
    );
    const loose = take(corrected, LOOSE);
    const own = loose.frames.filter((_, index) => loose.isCorrected(index));
    assert.deepEqual(own.map(box).sort(), [[0, 0, 32, 30], box(drawn)]);
    assert.deepEqual([loose.frames.length, loose.removed.length], [14, 1]);
    assert.deepEqual([played(loose, 'hurt'), flagsOf(loose)], [[[0, 0, 32, 30]], []]);
    assert.equal(take(loose, CELLS).frames.length, 8);
  });

  it('ends the doubt, as any correction does', () => {
    const sheets = [start, take(start, LOOSE), after(start, remove(0))];
    assert.deepEqual(sheets.map(isInDoubt), [true, false, false]);
  });

  it('has a caption', () => {
    const mixed = { frames: [cuts[CELLS].frames[0], cuts[PAIRS].frames[1]] };
    assert.deepEqual([...cuts, mixed].map(describeCut), [
      '8 frames of 32×32',
      '16 sprites',
      '4 frames of 64×32',
      '2 frames',
    ]);
    assert.match(
      [cuts[CELLS], cuts[LOOSE], mixed].map(explainCut).join(),
      /^Cells.*tight.*several/,
    );
  });
});

describe('a saved cut', () => {
  const saved = take(start, LOOSE).corrections;
  const text = writeCorrections(saved);

  it('gives the same frames whatever a later slicer offers', () => {
    const later = cutAs(saved, [cuts[PAIRS]]);
    assert.deepEqual([later.frames, later.grid], [cutAs(saved).frames, undefined]);
    assert.deepEqual(boxes(later.frames), boxes(cuts[LOOSE].frames));
  });

  it('keeps the order of its frames, whatever rows a later slicer would see', () => {
    const frames = saved.cut.frames.toReversed();
    const found = cutAs({ ...saved, cut: { ...saved.cut, frames } });
    assert.deepEqual(boxes(found.frames), boxes(frames));
    assert.deepEqual(found.animations[0].frames, [15, 14, 13, 12, 11, 10, 9, 8]);
  });

  it('stands after a repainting, even if it is no longer offered', () => {
    const repainted = sparkSheet({ shirt: 0x2040c0 });
    const { frames } = repainted.cutAs(saved, [repainted.cuts[CELLS]]);
    assert.deepEqual(boxes(frames), boxes(cuts[LOOSE].frames));
  });

  it('gives way to the most similar cut when art is added or moves', () => {
    for (const anew of [sparkSheet({ rows: 3 }), sparkSheet({ sparkY: 6 })]) {
      assert.deepEqual(boxes(anew.cutAs(saved).frames), boxes(anew.cuts[LOOSE].frames));
    }
  });

  it('loses the frames that have left the image', () => {
    const { frames } = sparkSheet({ rows: 1 }).cutAs(saved);
    assert.deepEqual(boxes(frames), boxes(cuts[LOOSE].frames.slice(0, 8)));
  });

  it('is a frame to a line, fits the schema, and is refused when damaged', () => {
    const schema = readFileSync(
      join(__dirname, '../../../../media/corrections.schema.json'),
      'utf8',
    );
    const isValid = new Ajv({ strict: false, validateFormats: false }).compile(JSON.parse(schema));
    assert.ok(isValid(JSON.parse(text)), JSON.stringify(isValid.errors));
    assert.ok(text.includes('\n    [4, 8, 12, 20, 6, 20],\n'));
    assert.equal(writeCorrections(readCorrections(text)), text);
    for (const damaged of ['[4, 8, 12, 20]', '[4, 8, 0, 20, 6, 20]', '[4, 8, 12, 20, 6, 20, 1]']) {
      const changed = text.replace('[4, 8, 12, 20, 6, 20]', damaged);
      assert.throws(() => readCorrections(changed), /cut\.frames\.0/);
    }
  });

  it('names the number that is wrong', () => {
    assert.throws(() => readCorrections(text.replace('[4, 8, 12,', '[4, 8, 1.5,')), {
      message: 'In the file, "cut.frames.0.width" must be a whole number from 1 to 16384, not 1.5.',
    });
    assert.throws(() => readCorrections(text.replace('[4, 8, 12, 20, 6, 20]', '7')), {
      message: /^In the file, each of "cut.frames" must be a list of x, y, width/,
    });
  });

  it('is one decision with the grid in a merge', () => {
    const [none, grid] = [start.corrections, take(start, PAIRS).corrections];
    const merged = (base, mine, theirs) => {
      const { corrections, keptBoth, hasGridConflict } = mergeCorrections(base, mine, theirs);
      return [
        corrections.grid?.width,
        corrections.cut?.frames.length,
        keptBoth.length,
        hasGridConflict,
      ];
    };
    const named = after(start, define('run', [0])).corrections;
    assert.deepEqual(merged(none, named, saved), [undefined, 16, 0, false]);
    assert.deepEqual(merged(none, saved, grid), [undefined, 16, 0, true]);
    assert.deepEqual(merged(none, grid, saved), [64, undefined, 1, false]);
  });
});
