import type { Point, Size } from '../../src/domain/geometry';
import type { Pixels } from '../../src/sheet/pixels';
import { STEPS } from '../../src/domain/geometry';
import { PALETTE } from './palette';

interface Dab extends Point {
  readonly letter: string;
}

/** Single pixels in painting order: a later one covers an earlier one. */
export type Drawing = readonly Dab[];

/** By animation, each drawn about the ground point under the body. */
export type Poses = Readonly<Record<string, readonly Drawing[]>>;

/** Reads rows of palette letters, where a full stop is empty, with the top left at (left, top). */
export function grid(left: number, top: number, text: string): Drawing {
  return text
    .trim()
    .split(/\s+/)
    .flatMap((row, y) => [...row].map((letter, x) => ({ x: left + x, y: top + y, letter })))
    .filter(({ letter }) => letter !== '.');
}

/** From back to front. */
export function layers(...drawings: Drawing[]): Drawing {
  return drawings.flat();
}

export function moved(dx: number, dy: number, ...drawings: Drawing[]): Drawing {
  return drawings.flat().map(({ x, y, letter }) => ({ x: x + dx, y: y + dy, letter }));
}

/** One outline around all the drawings together. It skips corners, which keeps curves thin. */
export function outlined(...drawings: Drawing[]): Drawing {
  const ink = drawings.flat().map((dab) => ({ ...dab, letter: '#' }));
  return layers(...Object.values(STEPS).map(({ dx, dy }) => moved(dx, dy, ink)), ...drawings);
}

/** Outlines both, with a softer line where `front` crosses `back`, so small shapes stay open. */
export function overlapped(back: Drawing, front: Drawing): Drawing {
  const crossing = outlined(front).filter(({ x, y }) => back.some((d) => d.x === x && d.y === y));
  return layers(outlined(back, front), recoloured(crossing, { '#': 'b' }), front);
}

export function recoloured(drawing: Drawing, swaps: Record<string, string>): Drawing {
  return drawing.map((dab) => ({ ...dab, letter: swaps[dab.letter] ?? dab.letter }));
}

export function shaded(drawing: Drawing): Drawing {
  return drawing.map((dab) => ({ ...dab, letter: dab.letter.toUpperCase() }));
}

/** A quarter turn anticlockwise about (0, 0). */
export function turned(...drawings: Drawing[]): Drawing {
  return drawings.flat().map(({ x, y, letter }) => ({ x: y, y: -1 - x, letter }));
}

/** Left for right, about (0, 0). */
export function mirrored(drawing: Drawing): Drawing {
  return drawing.map((dab) => ({ ...dab, x: -1 - dab.x }));
}

export function paint(drawing: Drawing, { width, height }: Size, scale = 1): Pixels {
  const data = new Uint8ClampedArray(width * height * 4);
  for (const { x, y, letter } of drawing) {
    const colour = PALETTE[letter];
    if (colour === undefined) throw new Error(`The palette has no colour "${letter}".`);
    if (x < 0 || y < 0 || (x + 1) * scale > width || (y + 1) * scale > height) {
      throw new Error(`The pixel at ${x}, ${y} lies outside the image.`);
    }
    const rgba = [colour >> 16, (colour >> 8) & 255, colour & 255, 255];
    for (let row = y * scale; row < (y + 1) * scale; row++) {
      for (let column = x * scale; column < (x + 1) * scale; column++) {
        data.set(rgba, (row * width + column) * 4);
      }
    }
  }
  return { width, height, data };
}
