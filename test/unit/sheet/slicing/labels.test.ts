import assert from 'node:assert/strict';
import { sharedArea } from '../../../../src/domain/geometry';
import { Random } from '../../../../src/domain/Random';
import { findArt } from '../../../../src/sheet/slicing/art';
import { findBackground, removeBackground } from '../../../../src/sheet/slicing/background';
import { findBanners } from '../../../../src/sheet/slicing/plaques';
import { Runs } from '../../../../src/sheet/slicing/Runs';
import { BLACK, boxes, Canvas, GREEN, MAGENTA, RED, SKY, STEEL, times, WHITE } from './Canvas';

function read(canvas: Canvas) {
  const background = findBackground(canvas);
  removeBackground(canvas, background);
  const { islands, labels } = findArt(canvas, Runs.ofInk(canvas), background);
  return { background, art: boxes(islands), labels: labels?.count ?? 0 };
}

function withPoses(ground?: number, y = 40) {
  const canvas = new Canvas(160, 90, ground);
  return { canvas, poses: times(7, (i) => canvas.figure(5 + 21 * i, y)) };
}

/** Draws a word at twice the size, with each dot `weight` wide. */
function writeLarge(canvas: Canvas, text: string, weight: number) {
  const small = new Canvas(6 * text.length, 7);
  small.write(0, 0, text, BLACK);
  times(small.width, (x) =>
    times(7, (y) => small.isClear(x, y) || canvas.fill(4 + 2 * x, 4 + 2 * y, weight, 2, BLACK)),
  );
}

const STYLES = {
  bold: (canvas) => writeLarge(canvas, 'WALK', 3),
  'run together': (canvas) => writeLarge(canvas, 'DRAW', 4),
  shadowed: (canvas) => [BLACK, WHITE].forEach((pen, i) => canvas.write(5 - i, 5 - i, 'WALK', pen)),
  outlined: (canvas) => {
    times(9, (i) => canvas.write(4 + (i % 3), 4 + Math.floor(i / 3), 'WALK', BLACK));
    canvas.write(5, 5, 'WALK', WHITE);
  },
};

describe('labels', () => {
  for (const [style, write] of Object.entries(STYLES)) {
    it(`may be ${style}, on a colour or on nothing`, () => {
      for (const ground of [undefined, GREEN]) {
        const { canvas, poses } = withPoses(ground);
        write(canvas);
        assert.deepEqual(read(canvas).art, poses);
      }
    });
  }

  it('include a banner that outweighs the art', () => {
    const { canvas, poses } = withPoses();
    canvas.fill(0, 0, 160, 30, SKY).write(9, 9, 'DRAWN LAND ANN', BLACK);
    assert.deepEqual(read(canvas).art, poses);
  });

  it('include a banner on a key colour, but not the sprites that touch it', () => {
    const { canvas, poses } = withPoses(MAGENTA, 30);
    canvas.fill(0, 0, 160, 30, WHITE).write(9, 9, 'DRAWN LAND ANN', BLACK);
    const { art, background } = read(canvas);
    assert.deepEqual([background.colours, art], [[MAGENTA], poses]);
  });

  it('are found as a band on a transparent sheet, where a plain floor is not', () => {
    const { canvas } = withPoses(undefined, 50);
    canvas
      .fill(0, 0, 160, 14, STEEL)
      .fill(0, 70, 160, 20, SKY)
      .write(9, 76, 'DRAWN LAND ANN', BLACK);
    assert.deepEqual(findBanners(canvas), [{ x: 0, y: 70, width: 160, height: 20 }]);
  });

  it('are never buttons with a word on them', () => {
    const { canvas } = withPoses();
    ['RUN', 'WALK', 'DRAW'].forEach((word, i) =>
      canvas.fill(4 + 50 * i, 4, 44, 19, RED).write(12 + 50 * i, 10, word, WHITE),
    );
    assert.equal(read(canvas).labels, 0);
  });

  it('are never the droplets of a splash', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const [{ canvas }, random] = [withPoses(undefined, 65), new Random(seed)];
      times(150, () =>
        canvas.fill(
          random.integer(150),
          random.integer(40),
          1 + random.integer(2),
          2 + random.integer(5),
          WHITE,
        ),
      );
      assert.equal(read(canvas).labels, 0, `seed ${seed}`);
    }
  });

  it('are never a row of small, thin poses', () => {
    const { canvas } = withPoses();
    times(8, (i) =>
      canvas
        .fill(4 + 8 * i, 4, 1, 9, RED)
        .fill(9 + 8 * i, 4, 1, 9, RED)
        .fill(5 + 8 * i, 5 + (i % 4), 4, 1, RED),
    );
    const row = { x: 0, y: 0, width: 160, height: 20 };
    assert.equal(read(canvas).art.filter((box) => sharedArea(box, row) > 0).length, 8);
  });
});
