// Lays frames out again as artists and packers do, so that the truth is known.
import { area, type Rectangle, union } from '../../src/domain/geometry';
import type { Random } from '../../src/domain/Random';
import { drawFrame } from '../../src/sheet/exports/drawFrame';
import { blankPixels, crop, paste, type Pixels } from '../../src/sheet/pixels';
import { inkBounds } from '../../src/sheet/slicing/inkBounds';
import { sum } from '../../src/sheet/slicing/statistics';

export interface Layout {
  readonly pixels: Pixels;
  readonly frames: Rectangle[];
}

interface Placed extends Rectangle {
  readonly picture: Pixels;
}

export const boundsOf = (picture: Pixels) =>
  inkBounds(picture, { x: 0, y: 0, width: picture.width, height: picture.height });
const trimmed = (picture: Pixels) => crop(picture, boundsOf(picture));
const place = (picture: Pixels, x: number, y: number): Placed => ({
  x,
  y,
  width: picture.width,
  height: picture.height,
  picture,
});

function paint(placed: readonly Placed[], spareX = 0, spareY = 0): Layout {
  const { x, y, width, height } = placed.reduce<Rectangle>(union, placed[0]);
  const pixels = blankPixels({ width: x + width + spareX, height: y + height + spareY });
  for (const each of placed) paste(pixels, each.picture, each);
  return { pixels, frames: placed.map(({ x, y, width, height }) => ({ x, y, width, height })) };
}

/** A strip or a grid, at times with tighter cells, gaps, short rows or room to spare. */
export function asGrid(cells: readonly Pixels[], random: Random): Layout {
  const happens = (odds: number) => random.next() < odds;
  const drawn = cells.map(boundsOf).reduce(union);
  const pictures = happens(0.15) ? cells.map((cell) => crop(cell, drawn)) : cells;
  const { width, height } = pictures[0];
  const isStrip = cells.length <= 16 && happens(0.55);
  const gap = !isStrip && happens(0.12) ? 1 + random.integer(3) : 0;
  const margin = happens(0.5) ? gap : 0;
  const columns = isStrip
    ? happens(0.1)
      ? 1
      : cells.length
    : 2 + random.integer(Math.min(cells.length - 2, 9));
  const isRagged = columns > 4 && !isStrip && happens(0.4);
  let [column, row] = [0, 0];
  const placed = pictures.map((picture) => {
    const cell = place(picture, margin + column * (width + gap), margin + row * (height + gap));
    if (++column === columns || (isRagged && column > 2 && happens(0.2)))
      [column, row] = [0, row + 1];
    return cell;
  });
  if (gap === 0 && happens(row > 1 ? 0.2 : 0.06)) {
    // A banner above or below leaves room like this, once it is set apart.
    const [room, isAbove] = [random.integer(2 * height), happens(0.35)];
    const moved = placed.map((cell) => ({ ...cell, y: cell.y + (isAbove ? room : 0) }));
    return paint(moved, happens(0.3) ? random.integer(width) : 0, isAbove ? 0 : room);
  }
  if (happens(0.05)) return cropped(paint(placed));
  return paint(placed, margin + (columns > 1 && happens(0.12) ? width + gap : 0), margin);
}

/** Without the empty space at the right and the bottom, so that the last cells are short. */
function cropped({ pixels, frames }: Layout): Layout {
  const { x, y, width, height } = boundsOf(pixels);
  const kept = { x: 0, y: 0, width: x + width, height: y + height };
  return {
    pixels: crop(pixels, kept),
    frames: frames.map((frame) => ({
      ...frame,
      width: Math.min(frame.width, kept.width - frame.x),
      height: Math.min(frame.height, kept.height - frame.y),
    })),
  };
}

/** As pixel art is exported for show, up to about a million pixels. */
export function enlarged({ pixels, frames }: Layout, most: number): Layout {
  const by = Math.min(most, Math.ceil(Math.sqrt(5e5 / area(pixels))));
  const whole = { x: 0, y: 0, width: pixels.width, height: pixels.height };
  return {
    pixels: drawFrame([pixels], { ...whole, page: 0, origin: { x: 0, y: 0 } }, whole, by),
    frames: frames.map(({ x, y, width, height }) => ({
      x: by * x,
      y: by * y,
      width: by * width,
      height: by * height,
    })),
  };
}

/** One picture, in its cell or trimmed. */
export function asSingle(cell: Pixels, random: Random): Layout {
  const { pixels } = paint([place(random.next() < 0.5 ? cell : trimmed(cell), 0, 0)]);
  return { pixels, frames: [boundsOf(pixels)] };
}

/** Rows of sprites that were spaced by eye. */
export function asRows(pictures: readonly Pixels[], random: Random): Layout {
  const sprites = pictures.map(trimmed);
  const space = random.next() < 0.15 ? 0 : 1 + random.integer(sprites[0].width / 2);
  const [wobble, perRow] = [random.pick([1, 4, 4 + space]), 4 + random.integer(9)];
  const placed: Placed[] = [];
  for (let first = 0, y = random.integer(6); first < sprites.length; first += perRow) {
    const row = sprites.slice(first, first + perRow);
    y += Math.max(...row.map(({ height }) => height));
    let x = random.integer(8);
    for (const sprite of row) {
      placed.push(place(sprite, x, y - sprite.height));
      x += sprite.width + space + random.integer(wobble);
    }
    y += space + random.integer(wobble);
  }
  return paint(placed, random.integer(9), random.integer(9));
}

/** An atlas: each sprite, the tallest first, goes as high as it can. */
export function asPack(pictures: readonly Pixels[], random: Random): Layout {
  const padding = random.pick([0, 0, 1, 2, 2]);
  const sprites = pictures.map(trimmed).sort((a, b) => b.height - a.height);
  const needed = sum(sprites.map(area));
  const widest = Math.max(...sprites.map(({ width }) => width)) + padding;
  const skyline = new Int32Array(
    Math.max(widest, Math.round(Math.sqrt(needed) * (1 + random.next()))),
  );
  return paint(
    sprites.map((sprite) => {
      const width = sprite.width + padding;
      let best = { x: 0, y: Infinity };
      for (let x = 0; x + width <= skyline.length; x++) {
        if (x > 0 && skyline[x] === skyline[x - 1]) continue;
        const y = Math.max(...skyline.subarray(x, x + width));
        if (y < best.y) best = { x, y };
      }
      skyline.fill(best.y + sprite.height + padding, best.x, best.x + width);
      return place(sprite, best.x, best.y);
    }),
    padding,
    padding,
  );
}

/** Several layouts on one sheet, below or beside each other. */
export function asMixture(layouts: readonly Layout[], random: Random): Layout {
  return layouts.reduce((a, b) => {
    const gap = random.pick([0, 0, 8, random.integer(32)]);
    const isBeside = a.pixels.height > a.pixels.width / 2 && random.next() < 0.5;
    const [x, y] = isBeside ? [a.pixels.width + gap, 0] : [0, a.pixels.height + gap];
    const { pixels } = paint([place(a.pixels, 0, 0), place(b.pixels, x, y)]);
    return {
      pixels,
      frames: [
        ...a.frames,
        ...b.frames.map((frame) => ({ ...frame, x: frame.x + x, y: frame.y + y })),
      ],
    };
  });
}
