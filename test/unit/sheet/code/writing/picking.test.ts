import assert from 'node:assert/strict';
import { readCode } from '../../../../../src/sheet/code/readCode';
import { canBeMoved, followSpan, placeFor } from '../../../../../src/sheet/code/write/picking';
import { CodeState, framesIn } from '../../../../../src/webview/sheetEditor/state/CodeState';

describe('A pick', () => {
  it('can replace literals and constants, but not a loop or a grid', () => {
    const text = `const T = 16;
      frames.push(new Rectangle(0, 2 * T, T, T));
      for (let i = 0; i < 3; i++) frames.push(new Rectangle(i * T, 0, T, T));
      this.load.spritesheet('a', 'a.png', { frameWidth: 8, frameHeight: 8 });`;
    assert.deepEqual(readCode(text, 'a.js').places.map(canBeMoved), [true, false, false]);
  });

  it('finds its own call in a chain', () => {
    const text = 'run.addFrame(0, 0, 8, 8).addFrame(8, 0, 8, 8).loop().addFrame(16, 0, 8, 8);';
    const { places } = readCode(text, 'a.js');
    assert.equal(places.length, 3);
    for (const place of places) assert.equal(placeFor(places, place), place);
    assert.equal(text.slice(places[2].start, places[2].end), 'addFrame(8, 0, 8, 8)');
  });

  it('follows its place through edits, until that is deleted', () => {
    const follow = (start: number, end: number, text: string) =>
      followSpan({ start: 10, end: 14 }, 'R(1)', [{ start, end, text }]);
    assert.deepEqual(follow(10, 10, 'new '), { start: 14, end: 18 });
    assert.deepEqual(follow(0, 4, ''), { start: 6, end: 10 });
    assert.deepEqual(follow(14, 14, ', R(2)'), { start: 10, end: 14 });
    assert.deepEqual(follow(12, 13, '100'), { start: 10, end: 16 });
    assert.deepEqual(follow(0, 20, '\tR(1);'), { start: 1, end: 5 });
    assert.equal(follow(0, 20, 'R(1), R(1)'), undefined);
    assert.equal(follow(10, 14, ''), undefined);
  });
});

describe('The uses of a frame', () => {
  const box = (x: number, width: number, page = 0) => ({ x, y: 120, width, height: 16, page });
  const frames = [box(100, 16), box(120, 16), box(140, 16), box(120, 16, 1)].map((each) => ({
    ...each,
    origin: { x: 0, y: 0 },
  }));

  it('are the rectangles that share half of it or lie mostly in it, on its page', () => {
    const code = new CodeState(assert.fail as () => void, () => undefined);
    const uses = Object.entries({
      loose: box(118, 24),
      two: box(100, 36),
      part: box(142, 4),
      far: box(-1e9, 1e8),
    });
    code.receive({
      type: 'uses',
      uses: uses.map(([id, each]) => ({ id, label: id, rectangles: [each] })),
    });
    const ids = () => frames.map((frame) => code.usesOf([frame]).map(({ id }) => id));
    assert.deepEqual(ids(), [['two'], ['loose', 'two'], ['part'], []]);
    code.receive({ type: 'uses', uses: [] });
    assert.deepEqual(ids(), [[], [], [], []]);
  });

  it("are selected in the code's order", () => {
    assert.deepEqual(framesIn(frames, [box(141, 16), box(100, 16)]), [2, 0]);
  });
});
