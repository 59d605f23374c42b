import assert from 'node:assert/strict';

import * as choosing from '../../../src/sheet/document/choosing';
import { CorrectedSheet } from '../../../src/sheet/document/CorrectedSheet';
import * as correcting from '../../../src/sheet/document/correcting';
import { NO_CORRECTIONS, type FoundSheet } from '../../../src/sheet/document/corrections';
import { SheetHistory } from '../../../src/sheet/document/SheetHistory';
import { check } from '../../../src/protocol/schemas';
import { corrections as correctionsSchema } from '../../../src/host/sheet/sheetSchemas';

/** Two rows of four sprites, 10 by 16, in cells of 20 by 20. */
function found({ shift = 0, width = 80, ...rest } = {}): FoundSheet {
  const frames = [0, 1, 2, 3, 4, 5, 6, 7].map((index) => {
    const box = {
      x: (index % 4) * 20 + 2 + shift,
      y: (index >> 2) * 20 + 2,
      width: 10,
      height: 16,
    };
    return { ...box, page: 0, origin: { x: 5, y: 16 }, ink: box };
  });
  return {
    source: 'pixels',
    images: [{ name: 'hero.png', width, height: 40 }],
    background: [],
    frames,
    animations: [
      { name: 'row 1', frames: [0, 1, 2, 3] },
      { name: 'row 2', frames: [4, 5, 6, 7] },
    ],
    ...rest,
  };
}

/** Every step's corrections pass through their stored form. */
function after(start, ...steps) {
  return steps.reduce(
    (sheet, step) =>
      new CorrectedSheet(
        sheet.found,
        check(correctionsSchema, JSON.parse(JSON.stringify(step(sheet))), 'Corrections'),
      ),
    start instanceof CorrectedSheet ? start : new CorrectedSheet(start, NO_CORRECTIONS),
  );
}

const pick =
  (index, style: choosing.PickStyle = 'toggle') =>
  (sheet) =>
    choosing.pickFrame(sheet, 'running', index, style);
const name = (text) => (sheet) => choosing.nameAnimation(sheet, 'running', text);
const adjust = (index, change) => (sheet) => correcting.adjustFrame(sheet, index, change);
const preview =
  (...boxes) =>
  (sheet) =>
    choosing.previewRectangles(
      sheet,
      'running',
      boxes.map(([x, y, width, height]) => ({ x, y, width, height, page: 0 })),
    );
const running = (sheet) => sheet.playing('running').animation;
const box = ({ x, y, width, height }) => [x, y, width, height];
const reexported = (sheet, anew) => new CorrectedSheet(anew, sheet.corrections);

/** An atlas whose frames have these names, in this order. */
function packed(names): FoundSheet {
  const frames = [...names].map((name, at) => ({ ...found().frames[at], name }));
  return found({
    source: 'atlas',
    frames,
    animations: [{ name: 'all', frames: [...frames.keys()] }],
  });
}

describe('choosing frames', () => {
  it('keeps click order, ranges across rows in either direction, and repeats', () => {
    const sheet = after(
      found(),
      pick(7),
      pick(2),
      pick(5, 'range'),
      pick(3, 'range'),
      pick(7, 'again'),
    );
    assert.deepEqual(running(sheet).frames, [7, 2, 3, 4, 5, 4, 3, 7]);
    assert.deepEqual(running(after(sheet, pick(4))).frames, [7, 2, 3, 5, 3, 7]);
  });

  it('gives each mode its own animation or pose', () => {
    const sheet = after(
      found(),
      pick(5),
      pick(6),
      name('run'),
      (each) => choosing.pickFrame(each, 'still', 1, 'toggle'),
      (each) => choosing.chooseAnimation(each, 'floating', 'row 2'),
      (each) => choosing.stepPose(each, 'floating', -1),
    );
    assert.deepEqual(running(sheet), { name: 'run', frames: [5, 6] });
    assert.deepEqual(sheet.playing('still').animation.frames, [1]);
    assert.deepEqual(
      [sheet.playing('floating').animation.name, sheet.playing('floating').pose],
      ['row 2', 3],
    );
    assert.deepEqual(
      sheet.animationsToExport().map((each) => each.name),
      ['run', 'still'],
    );
  });

  it('returns to the chosen animation when the picks are cleared', () => {
    const sheet = after(found(), pick(5), name('fall'), pick(0), (each) =>
      choosing.clearPicks(each, 'running'),
    );
    assert.equal(running(sheet).name, 'fall');
  });

  it('names what is wrong', () => {
    assert.throws(() => after(found(), pick(8)), /no frame 8: they run from 0 to 7/);
    assert.throws(() => after(found(), name(' ')), /needs a name/);
    assert.throws(
      () => after(found(), (each) => choosing.chooseAnimation(each, 'still', 'x')),
      /no animation "x".*"row 1"/,
    );
  });
});

describe('correcting frames', () => {
  it('keeps the origin on its pixel, and the frame in its animations', () => {
    const sheet = after(
      found(),
      pick(1),
      name('stand'),
      adjust(1, { x: 20 }),
      adjust(1, { width: 14 }),
    );
    assert.deepEqual(
      [box(sheet.frames[1]), sheet.frames[1].origin],
      [[20, 2, 14, 16], { x: 7, y: 16 }],
    );
    assert.deepEqual([running(sheet).frames, sheet.named('row 1').frames], [[1], [0, 1, 2, 3]]);
    assert.deepEqual([sheet.corrections.edits.length, sheet.flags], [1, []]);
  });

  it('merges, removes and draws', () => {
    const sheet = after(
      found(),
      (each) => correcting.mergeFrames(each, [1, 2]),
      (each) => correcting.removeFrames(each, [0]),
      (each) =>
        correcting.drawFrame(each, 'running', { x: 0, y: 0, width: 16, height: 20, page: 0 }),
    );
    assert.deepEqual(box(sheet.frames[0]), [22, 2, 30, 16]);
    assert.deepEqual(
      sheet.animations.map(({ frames }) => frames),
      [[0, 1], [2, 3, 4, 5], [6]],
    );
    assert.deepEqual(sheet.frames[6].origin, { x: 7, y: 18 });
  });

  it('refuses a frame outside the image, and a sheet without frames', () => {
    assert.throws(
      () => after(found(), adjust(3, { width: 30 })),
      /leaves the image, which is 80 × 40/,
    );
    assert.throws(
      () => after(found(), (each) => correcting.removeFrames(each, [0, 1, 2, 3, 4, 5, 6, 7])),
      /at least one/,
    );
  });

  it('undoes step by step', () => {
    const editor = new SheetHistory(found(), NO_CORRECTIONS);
    for (const index of [0, 0]) editor.apply(correcting.removeFrames(editor.getSheet(), [index]));
    const counts = [0, 1].map(() => {
      editor.undoTo(editor.peekUndo());
      return editor.getSheet().frames.length;
    });
    assert.deepEqual([counts, editor.peekUndo()], [[7, 8], undefined]);
  });
});

describe('after a re-export', () => {
  it('an animation follows its frames by place, not by number', () => {
    const sheet = after(found(), pick(6), pick(5), name('run'));
    const moved = found({ shift: 1 });
    const anew = reexported(sheet, { ...moved, frames: moved.frames.slice(2), animations: [] });
    assert.deepEqual([running(anew), anew.flags], [{ name: 'run', frames: [4, 3] }, []]);
  });

  it('what no longer fits is flagged, and is back when the image is', () => {
    const sheet = after(found(), adjust(3, { width: 18 }), pick(7), pick(0), name('run'));
    const narrow = found({ width: 60 });
    const anew = reexported(sheet, {
      ...narrow,
      frames: narrow.frames.filter(({ x }) => x < 60),
      animations: [],
    });
    assert.deepEqual(
      anew.flags.map(({ rectangle }) => box(rectangle)),
      [
        [62, 2, 18, 16],
        [62, 22, 10, 16],
      ],
    );
    assert.deepEqual(reexported(anew, found()).frames, sheet.frames);
    assert.deepEqual(after(anew, correcting.forgetFlagged).flags, []);
  });

  it('a correction that now cuts through the art is flagged', () => {
    const anew = reexported(
      after(found(), adjust(0, { origin: { x: 4, y: 16 } })),
      found({ shift: 2 }),
    );
    assert.match(anew.flags[0].text, /no longer fits. It cuts through a sprite/);
  });

  it("a fresh tag wins over the user's animation of its name, but a stale one does not", () => {
    const tagged = (frames) => found({ source: 'atlas', animations: [{ name: 'run', frames }] });
    const sheet = after(tagged([0, 1]), pick(5), name('run'));
    assert.deepEqual(running(reexported(sheet, tagged([0, 1]))).frames, [5]);
    assert.deepEqual(running(reexported(sheet, tagged([0, 1, 2]))).frames, [0, 1, 2]);
  });

  it('a correction goes where a packer has moved its frame', () => {
    const anew = reexported(after(packed('abc'), adjust(1, { x: 21, width: 11 })), packed('cab'));
    assert.deepEqual([anew.frames.map(({ x }) => x), anew.flags], [[2, 22, 41], []]);
    assert.equal(after(anew, adjust(2, { height: 17 })).frames[2].x, 41);
  });

  it('a frame whose name is gone is not mistaken for the one in its place', () => {
    const anew = reexported(
      after(packed('abc'), (each) => correcting.removeFrames(each, [1])),
      packed('ac'),
    );
    assert.deepEqual([anew.frames.map((frame) => frame.name), anew.flags.length], [['a', 'c'], 1]);
  });

  it('a grid that could not be used is flagged until it is forgotten', () => {
    const grid = { width: 99, height: 99, left: 0, top: 0, gapX: 0, gapY: 0 };
    const sheet = new CorrectedSheet(found({ cuttingProblem: 'No cell.' }), {
      ...NO_CORRECTIONS,
      grid,
    });
    assert.match(sheet.flags[0].text, /no longer fit. No cell/);
    assert.deepEqual(after(sheet, correcting.forgetFlagged).flags, []);
  });
});

describe('previewing rectangles', () => {
  it('plays known frames as they are, and adds the others', () => {
    const sheet = after(found(), preview([42, 2, 10, 16], [0, 0, 20, 20]));
    assert.deepEqual([running(sheet), sheet.flags], [{ name: 'selection', frames: [2, 8] }, []]);
    assert.deepEqual(sheet.frames[8].origin, { x: 7, y: 18 });
  });

  it('flags one that cuts a sprite, with the one that was meant', () => {
    const [flag] = after(found(), preview([24, 2, 10, 16])).flags;
    assert.equal(
      flag.text,
      '(24, 2, 10, 16): It cuts through a sprite. Did you mean (22, 2, 10, 16)?',
    );
  });

  it("leaves another mode's preview playing", () => {
    const pose = (each) => choosing.previewRectangles(each, 'still', [{ ...each.frames[3] }]);
    const sheet = after(found(), pose, preview([42, 2, 10, 16]));
    assert.deepEqual([sheet.playing('still').animation.frames, running(sheet).frames], [[3], [2]]);
  });

  it("plays a known rectangle with the code's own origin", () => {
    const origin = { x: 1, y: 1 };
    const sheet = after(found(), (each) =>
      choosing.previewRectangles(each, 'running', [{ ...each.frames[3], origin }]),
    );
    assert.deepEqual(sheet.frames[running(sheet).frames[0]].origin, origin);
  });

  it('flags a far corner given for the size, though it cuts nothing', () => {
    const [flag] = after(found(), preview([22, 2, 32, 18])).flags;
    assert.equal(
      flag.text,
      '(22, 2, 32, 18): It holds several sprites. Did you mean (22, 2, 10, 16)?',
    );
  });

  it('forgets only the flagged rectangles', () => {
    const sheet = after(
      found(),
      preview([24, 2, 10, 16], [42, 2, 10, 16]),
      correcting.forgetFlagged,
    );
    assert.deepEqual(running(sheet).frames, [2]);
  });

  it('keeps a preview that is named', () => {
    const sheet = after(found(), preview([0, 0, 20, 20], [0, 0, 20, 20]), name('wide'));
    assert.deepEqual(
      [running(sheet), sheet.frames.length, sheet.preview],
      [{ name: 'wide', frames: [8, 8] }, 9, undefined],
    );
  });
});
