import { Random } from '../../src/domain/Random';

const POSES = 8;

/** A canvas tiled with shaded, outlined figures that swing a sword and throw sparks. */
export function drawSheet(side: number, cell: number, backdrop?: string): OffscreenCanvas {
  const tile = new OffscreenCanvas(POSES * cell, POSES * cell).getContext('2d');
  const random = new Random(1);
  for (let pose = 0; pose < POSES * POSES; pose++) {
    const scale = cell / 64;
    tile.setTransform(scale, 0, 0, scale, (pose % POSES) * cell, Math.floor(pose / POSES) * cell);
    drawFigure(tile, random);
  }
  const sheet = new OffscreenCanvas(side, side).getContext('2d');
  for (const fill of [backdrop ?? 'transparent', sheet.createPattern(tile.canvas, 'repeat')]) {
    sheet.fillStyle = fill;
    sheet.fillRect(0, 0, side, side);
  }
  return sheet.canvas;
}

function drawFigure(context: OffscreenCanvasRenderingContext2D, random: Random) {
  const limb = (x: number, y: number, width: number, height: number, turn: number, hue: number) => {
    context.fillStyle = `hsl(${hue} 60% 55%)`;
    context.beginPath();
    context.ellipse(x, y, width, height, turn, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  };
  const swing = random.next() - 0.5;
  limb(24, 50, 3, 9, swing, 220);
  limb(32, 50, 3, 9, -swing, 220);
  limb(28, 34, 9, 13, 0, random.integer(60));
  limb(28, 15, 8, 8, 0, 30);
  limb(44, 32, 12, 2, swing, 190);
  limb(48 + random.integer(8), 10 + random.integer(8), 1.5, 1.5, 0, 55);
}

/** Discs that touch, `count` each way: in even rows, or of three sizes as a packer leaves them. */
export function drawDiscs(count: number, isEven: boolean): OffscreenCanvas {
  const side = 64;
  const context = new OffscreenCanvas(count * side, count * side).getContext('2d');
  const random = new Random(1);
  for (let row = 0, y = 0; row < count; row++) {
    const size = isEven ? side : side - 12 * (row % 3);
    for (let column = 0; column < count; column++) {
      context.fillStyle = `hsl(${random.integer(360)} 60% 55%)`;
      context.beginPath();
      context.arc((column + 0.5) * size, y + size / 2, size / 2, 0, 2 * Math.PI);
      context.fill();
    }
    y += size;
  }
  return context.canvas;
}

/** Random colours; with `holes`, that share of the pixels is transparent. */
export function drawNoise(side: number, holes: number): OffscreenCanvas {
  const image = new ImageData(side, side);
  const random = new Random(1);
  const words = new Uint32Array(image.data.buffer);
  for (let place = 0; place < words.length; place++) {
    words[place] = random.next() < holes ? 0 : 0xff000000 + random.integer(0x1000000);
  }
  const canvas = new OffscreenCanvas(side, side);
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}
