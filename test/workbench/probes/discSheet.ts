import { PNG } from 'pngjs';

const CELL = 64;

/** A PNG with a disc of one colour in each cell, on a transparent ground. */
export function discSheet(columns: number, rows: number, colour = [200, 60, 40]): Buffer {
  const png = new PNG({ width: columns * CELL, height: rows * CELL });
  for (let y = 0; y < png.height; y++) {
    for (let x = 0; x < png.width; x++) {
      const fromCentre = Math.hypot((x % CELL) - CELL / 2, (y % CELL) - CELL / 2);
      if (fromCentre < CELL * 0.4) png.data.set([...colour, 255], 4 * (y * png.width + x));
    }
  }
  return PNG.sync.write(png);
}
