import assert from 'node:assert/strict';
import { findBackground, removeBackground } from '../../../../src/sheet/slicing/background';
import { inkBounds } from '../../../../src/sheet/slicing/inkBounds';
import { BLACK, Canvas, GREEN, MAGENTA, RED, SKY, times, WHITE } from './Canvas';

function cleared(canvas) {
  removeBackground(canvas, findBackground(canvas));
  return canvas;
}

/** A figure with the background's colour in its face, at (15, 13), and under its arm, at (23, 20). */
function withPatches(colour) {
  const canvas = new Canvas(40, 40, colour);
  canvas.figure(10, 10);
  return canvas.fill(15, 13, 2, 2, colour).fill(22, 18, 4, 6, BLACK).fill(22, 19, 3, 4, colour);
}

describe('the background', () => {
  it('is nothing on a transparent sheet or a gradient', () => {
    const [clear, gradient] = [new Canvas(40, 40), new Canvas(256, 256)];
    clear.figure(5, 5);
    times(256, (x) => times(4, (y) => gradient.fill(x, 64 * y, 1, 64, (x << 16) | (y * 80))));
    assert.deepEqual(findBackground(clear), { colours: [], tolerance: 0 });
    assert.deepEqual(findBackground(gradient).colours, []);
  });

  it('is the colour around the art, even where the art covers more', () => {
    const canvas = new Canvas(44, 44, GREEN);
    canvas.disc(1, 1, 42, RED);
    assert.deepEqual(findBackground(canvas), { colours: [GREEN], tolerance: 0 });
  });

  it('is not a floor that has most of the border', () => {
    const canvas = new Canvas(200, 50, GREEN).fill(0, 30, 200, 20, RED);
    times(5, (i) => canvas.figure(10 + 40 * i, 0));
    assert.deepEqual(findBackground(canvas).colours, [GREEN]);
  });

  it('is a key colour, though tiles take nearly all of the border', () => {
    const canvas = new Canvas(96, 96, MAGENTA);
    times(36, (i) => {
      const [x, y] = [i % 6, Math.floor(i / 6)];
      if (x % 5 === 0 || y % 5 === 0)
        canvas.fill(16 * x, 16 * y, 15, 15, 0x203040 + 0x070503 * i * (i % 2));
    });
    assert.deepEqual(findBackground(canvas).colours, [MAGENTA]);
  });

  it('includes lines between the cells that are only nearly black', () => {
    const canvas = new Canvas(100, 34, 0x070707).roughen(7);
    times(3, (i) => canvas.fill(1 + 33 * i, 1, 32, 32, SKY).figure(10 + 33 * i, 6));
    assert.equal(removeBackground(canvas, findBackground(canvas)).length, 3);
  });

  it('leaves white eyes on white', () => {
    const canvas = cleared(withPatches(WHITE));
    assert.deepEqual([canvas.isClear(0, 0), canvas.isClear(15, 13)], [true, false]);
  });

  it('takes a key colour from under an arm', () => {
    assert.ok(cleared(withPatches(MAGENTA)).isClear(23, 20));
  });

  it('tells a gap from paint by the outline around it', () => {
    const canvas = cleared(withPatches(GREEN));
    assert.deepEqual([canvas.isClear(23, 20), canvas.isClear(15, 13)], [true, false]);
  });

  it('leaves an eye of its colour in a sprite that has no outline', () => {
    const canvas = new Canvas(40, 40, GREEN);
    canvas.disc(8, 8, 24, RED);
    assert.equal(cleared(canvas.fill(22, 14, 3, 3, GREEN)).isClear(23, 15), false);
  });

  it('leaves even a key colour where it lies deep in an outlined sprite', () => {
    assert.equal(cleared(withPatches(MAGENTA)).isClear(15, 13), false);
  });

  it('goes from inside a wide hoop', () => {
    const canvas = new Canvas(90, 90, GREEN);
    canvas.disc(5, 5, 80, RED);
    canvas.disc(15, 15, 60, GREEN);
    assert.ok(cleared(canvas).isClear(45, 45));
  });

  it('is known to be noisy where busy art leaves little of it', () => {
    const canvas = new Canvas(62, 62, GREEN);
    times(31, (i) => canvas.fill(2 * i, 7, 2, 55, i % 2 ? WHITE : BLACK));
    assert.ok(findBackground(canvas.roughen(13), [GREEN]).tolerance >= 13);
  });

  it('leaves a dark outline on a dark, noisy sheet', () => {
    const canvas = new Canvas(60, 60, 0x304060);
    canvas.figure(20, 20, WHITE);
    assert.equal(cleared(canvas.roughen(4)).isClear(20, 31), false);
  });

  it('does not include the colour of box-shaped sprites, clean or noisy', () => {
    for (const noise of [0, 5]) {
      const canvas = new Canvas(100, 32, GREEN);
      [4, 37, 75].forEach((x) => canvas.fill(x, 5, 16, 20, RED).fill(x + 8, 9, 5, 5, WHITE));
      assert.equal(findBackground(canvas.roughen(noise)).colours.length, 1, `noise ${noise}`);
    }
  });

  it('goes with its noise and its fringe', () => {
    const canvas = new Canvas(60, 60, MAGENTA).fill(19, 27, 14, 9, 0xc008c0);
    const figure = canvas.figure(20, 20);
    cleared(canvas.roughen(6));
    assert.deepEqual(inkBounds(canvas, { x: 0, y: 0, width: 60, height: 60 }), figure);
  });

  it('includes the colour of cells, but spares outlines in the colour between them', () => {
    const canvas = new Canvas(100, 34, BLACK);
    times(3, (i) => canvas.fill(1 + 33 * i, 1, 32, 32, SKY).figure(10 + 33 * i, 6));
    assert.deepEqual(findBackground(canvas).colours, [BLACK, SKY]);
    cleared(canvas);
    assert.deepEqual(
      [canvas.isClear(0, 0), canvas.isClear(3, 3), canvas.isClear(12, 6)],
      [true, true, false],
    );
  });

  it('keeps to chosen colours and works out their tolerance', () => {
    assert.deepEqual(findBackground(withPatches(GREEN), []), { colours: [], tolerance: 0 });
    assert.deepEqual(findBackground(withPatches(GREEN), [RED]), { colours: [RED], tolerance: 0 });
    assert.ok(findBackground(withPatches(GREEN).roughen(8), [GREEN]).tolerance >= 8);
  });
});

describe('inkBounds', () => {
  const canvas = new Canvas(20, 20)
    .fill(4, 5, 6, 2, RED)
    .fill(2, 9, 1, 1, RED)
    .fill(15, 15, 2, 2, RED, 15);

  it('is the box around the ink within a rectangle, which may overhang the image', () => {
    assert.deepEqual(inkBounds(canvas, { x: -5, y: -5, width: 50, height: 50 }), {
      x: 2,
      y: 5,
      width: 8,
      height: 5,
    });
    assert.deepEqual(inkBounds(canvas, { x: 6, y: 6, width: 2, height: 9 }), {
      x: 6,
      y: 6,
      width: 2,
      height: 1,
    });
  });

  it('is undefined where there is only haze, or no image', () => {
    assert.equal(inkBounds(canvas, { x: 12, y: 12, width: 8, height: 8 }), undefined);
    assert.equal(inkBounds(canvas, { x: 30, y: 0, width: 8, height: 8 }), undefined);
  });
});
