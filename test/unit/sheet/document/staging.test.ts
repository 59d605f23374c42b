import assert from 'node:assert/strict';
import { nameRectangles } from '../../../../src/sheet/document/animating';
import { stepsOf } from '../../../../src/domain/sprite/Sheet';
import { NO_CHOICES } from '../../../../src/sheet/stage/Choices';
import * as choosing from '../../../../src/sheet/stage/choosing';
import { pickFrame } from '../../../../src/sheet/stage/picking';
import { StagedSheet } from '../../../../src/sheet/stage/StagedSheet';
import { after, define, found } from './sheets';

const sheet = after(found(), define('fall', [5, 6]));
const staged = (...steps) =>
  steps.reduce(
    (each, step) => new StagedSheet(sheet, step(each)),
    new StagedSheet(sheet, NO_CHOICES),
  );
const choose = (mode, name) => (each) => choosing.chooseAnimation(each, mode, name);
const pick =
  (mode, ...frames) =>
  (each) =>
    choosing.pickFrames(each, mode, frames);
const preview =
  (...boxes) =>
  (each) =>
    choosing.previewRectangles(
      each,
      'running',
      boxes.map(([x, y, width, height]) => ({ x, y, width, height, page: 0 })),
    );
const playing = (each, mode = 'running') => each.playing(mode).animation;

describe('on the stage', () => {
  it('picks keep their order, range in either direction, and repeat', () => {
    const steps = [
      [7, 'toggle'],
      [2, 'toggle'],
      [5, 'range'],
      [3, 'range'],
      [7, 'again'],
    ] as const;
    const picks = steps.reduce((all, [index, style]) => pickFrame(all, index, style), []);
    assert.deepEqual(picks, [7, 2, 3, 4, 5, 4, 3, 7]);
    assert.deepEqual(pickFrame(picks, 4, 'toggle'), [7, 2, 3, 5, 3, 7]);
  });

  it('each mode has its own animation or pose, and the animated one takes the last choice', () => {
    const each = staged(
      choose('running', 'fall'),
      pick('still', 1),
      choose('floating', 'row 2'),
      (it) => choosing.stepPose(it, 'floating', -1),
    );
    assert.deepEqual(
      [playing(each).name, playing(each, 'still').frames, playing(each, 'animated').name],
      ['fall', [1], 'row 2'],
    );
    assert.deepEqual([playing(each, 'floating').name, each.playing('floating').pose], ['row 2', 3]);
  });

  it('the chosen animation is back when the picks are cleared', () => {
    assert.equal(playing(staged(choose('running', 'fall'), pick('running', 0))).name, 'running');
    assert.equal(
      playing(staged(choose('running', 'fall'), pick('running', 0), pick('running'))).name,
      'fall',
    );
  });

  it('an animation that does not exist is refused', () => {
    assert.throws(() => staged(choose('still', 'x')), /no animation "x".*"row 1"/);
  });
});

describe('previewing rectangles', () => {
  it('plays known frames as they are, and adds the others', () => {
    const each = staged(preview([42, 2, 10, 16], [0, 0, 20, 20]));
    assert.deepEqual(
      [playing(each), each.previewFlags],
      [{ name: 'selection', frames: [2, 8] }, []],
    );
    assert.deepEqual(each.frames[8].origin, { x: 7, y: 18 });
  });

  for (const [rectangle, text] of [
    [[24, 2, 10, 16], '(24, 2, 10, 16): It cuts through a sprite. Did you mean (22, 2, 10, 16)?'],
    [[22, 2, 32, 18], '(22, 2, 32, 18): It holds several sprites. Did you mean (22, 2, 10, 16)?'],
  ]) {
    it(`flags ${text}`, () => assert.equal(staged(preview(rectangle)).previewFlags[0].text, text));
  }

  it('flags a rectangle larger than any image, and makes no frame of it', () => {
    const each = staged(preview([2, 2, 10, 16], [0, 0, 1e12, 1e12]));
    assert.deepEqual([each.frames.length, each.previewFlags.length], [8, 1]);
  });

  it("leaves another mode's preview playing", () => {
    const pose = (each) => choosing.previewRectangles(each, 'still', [{ ...each.frames[3] }]);
    const each = staged(pose, preview([42, 2, 10, 16]));
    assert.deepEqual([playing(each, 'still').frames, playing(each).frames], [[3], [2]]);
  });

  it("plays a known rectangle with the code's own origin", () => {
    const origin = { x: 1, y: 1 };
    const each = staged((it) =>
      choosing.previewRectangles(it, 'running', [{ ...it.frames[3], origin }]),
    );
    assert.deepEqual(stepsOf(each, playing(each))[0].origin, origin);
  });

  it('makes frames of a preview that is named, each once', () => {
    const each = staged(preview([0, 0, 20, 20], [22, 2, 10, 16], [0, 0, 20, 20]));
    const named = after(sheet, (it) => nameRectangles(it, 'wide', stepsOf(each, playing(each))));
    assert.deepEqual([named.named('wide').frames, named.frames.length], [[0, 2, 0], 9]);
    assert.deepEqual(named.named('row 1').frames, [1, 2, 3, 4]);
  });
});
