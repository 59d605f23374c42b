import assert from 'node:assert/strict';
import { sharedArea } from '../../../src/domain/geometry';
import { frameInNextRow } from '../../../src/sheet/document/locate';
import { placeLabels } from '../../../src/webview/sheetEditor/sheet/placeLabels';
import { gripAt, originInImage, reshaped } from '../../../src/webview/sheetEditor/sheet/reshaping';
import { Viewport } from '../../../src/webview/sheetEditor/sheet/Viewport';
import { WheelReader } from '../../../src/webview/sheetEditor/sheet/WheelReader';

const SCREEN = { x: 0, y: 0, width: 800, height: 600 };
const IMAGE = { width: 100, height: 50 };
const FRAME = { x: 10, y: 20, width: 16, height: 24, page: 0, origin: { x: 8, y: 24 } };

function viewportOf(...pages: (typeof IMAGE)[]): Viewport {
  const viewport = new Viewport(SCREEN, () => 1);
  viewport.layOut(pages);
  return viewport;
}

describe("The sheet editor's viewport", () => {
  it('zooms in on a rectangle of the code only if it is tiny, and keeps the screen full', () => {
    const [small, large] = [viewportOf(IMAGE), viewportOf({ width: 4000, height: 4000 })];
    small.show([FRAME]);
    large.show([FRAME]);
    assert.equal(small.getLook(), undefined);
    assert.deepEqual(large.toScreen(FRAME), { x: 30, y: 40, width: 16, height: 24 });
  });

  it('keeps the pixel under the pointer through many small steps of a pinch', () => {
    const viewport = viewportOf(IMAGE);
    const pointer = { x: 200, y: 250 };
    const before = viewport.toImage(pointer);
    for (let step = 0; step < 200; step++) viewport.zoomBy(1.01, pointer);
    const after = viewport.toImage(pointer);
    assert.ok(viewport.zoom > 50);
    assert.ok(Math.hypot(after.x - before.x, after.y - before.y) < 0.1);
  });

  it('never loses the sheet, and reveals a frame', () => {
    const viewport = viewportOf(IMAGE);
    viewport.panBy(1e6, -1e6);
    assert.ok(sharedArea(viewport.toScreen({ x: 0, y: 0, ...IMAGE, page: 0 }), SCREEN) > 0);
    viewport.reveal(FRAME);
    assert.equal(sharedArea(viewport.toScreen(FRAME), SCREEN), 16 * 24 * viewport.zoom ** 2);
  });

  it('finds the page and the pixel at a point', () => {
    const viewport = viewportOf(IMAGE, IMAGE, IMAGE);
    assert.deepEqual(viewport.toImage(viewport.toScreen({ ...FRAME, page: 2 })), {
      x: 10,
      y: 20,
      page: 2,
    });
  });

  it("tells a wheel's notch from a pinch and from two fingers, however fast they get", () => {
    const reader = new WheelReader();
    const plain = { deltaX: 0, deltaMode: 0, ctrlKey: false, metaKey: false, shiftKey: false };
    const read = (timeStamp: number, deltaY: number, more = {}) =>
      reader.read({ ...plain, timeStamp, deltaY, ...more });
    assert.deepEqual(read(0, -100), { kind: 'notch', direction: 1 });
    assert.deepEqual([read(1000, 2).kind, read(1016, 120).kind], ['pan', 'pan']);
    assert.deepEqual(read(2000, -2, { ctrlKey: true }), { kind: 'pinch', factor: Math.exp(0.02) });
    assert.deepEqual(read(3000, 3, { deltaMode: 1 }), { kind: 'notch', direction: -1 });
  });

  it('goes by arrow key from the last row of a page to the next page', () => {
    const frames = [FRAME, { ...FRAME, page: 1, y: 0 }, { ...FRAME, page: 1, y: 26 }];
    assert.equal(frameInNextRow(frames, frames[0], 1), 1);
    assert.equal(frameInNextRow(frames, frames[1], -1), 0);
    assert.equal(frameInNextRow(frames, frames[2], 1), -1);
  });
});

describe('Dragging a frame', () => {
  it('holds the origin before an edge, and the body of even a small frame', () => {
    const grip = (x: number, y: number, box = FRAME) => gripAt({ x, y }, box, { x: 18, y: 44 }, 6);
    assert.deepEqual(
      [grip(18, 44), grip(27, 45), grip(6, 30), grip(18, 30), grip(40, 30)],
      ['origin', 'se', 'w', 'body', undefined],
    );
    assert.equal(grip(12, 22, { ...FRAME, width: 4, height: 4 }), 'body');
  });

  it('keeps it in the image and a pixel wide, with the origin on its pixel', () => {
    assert.deepEqual(reshaped(FRAME, 'nw', { dx: 99, dy: -99 }, IMAGE), {
      ...{ x: 25, y: 0, width: 1, height: 44, page: 0 },
      origin: { x: -7, y: 44 },
    });
    const { x, y, width } = reshaped(FRAME, 'body', { dx: 99, dy: 99 }, IMAGE);
    assert.deepEqual([x, y, width], [84, 26, 16]);
  });

  it("moves a turned frame's origin with the pointer", () => {
    for (const rotation of [90, 180, 270] as const) {
      const frame = { ...FRAME, rotation };
      const { x, y } = originInImage(frame);
      const after = reshaped(frame, 'origin', { dx: 3, dy: -2 }, IMAGE);
      assert.deepEqual(originInImage(after), { x: x + 3, y: y - 2 });
    }
    // Turned clockwise, the feet point left.
    assert.deepEqual(originInImage({ ...FRAME, rotation: 90, origin: { x: 12, y: 16 } }), {
      x: 10,
      y: 32,
    });
  });
});

describe('Frame numbers', () => {
  it("go into a frame's empty corner, or above it, or nowhere", () => {
    const cell = (y: number) => ({ x: 0, y, width: 40, height: 40 });
    const frames = [
      { box: cell(20), art: cell(20), width: 10 },
      { box: cell(60), art: { x: 12, y: 70, width: 20, height: 20 }, width: 10 },
      { box: cell(100), art: cell(100), width: 10 },
    ];
    assert.deepEqual(
      placeLabels(frames, 12, SCREEN).map((place) => place?.y),
      [8, 60, undefined],
    );
  });
});
