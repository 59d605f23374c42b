import type { Rectangle, Size } from '../../../domain/geometry';
import { spread } from '../../slicing/statistics';
import { pageOf, type Flaw } from '../checkRectangle';
import { inspect, type Contents, type JudgedImage } from './inspect';
import { mayBeMeant, suggest } from './suggest';

export type Fault = Flaw | 'two';

/** Judges the rectangles that one file has on one image. Show it all of them before asking. */
export class Judge {
  private readonly seen = new Map<string, Contents>();
  /** For each size, some rectangles of that size that hold one whole sprite. */
  private readonly sound = new Map<string, Rectangle[]>();
  /** For each sprite, how many rectangles take a piece of it. */
  private readonly pieces = new Map<Rectangle, number>();
  /** The sprites that a rectangle holds whole and alone. */
  private readonly held = new Set<Rectangle | undefined>();

  constructor(private readonly image: JudgedImage) {}

  see(rectangle: Rectangle): Contents {
    const key = `${rectangle.x},${rectangle.y},${sizeOf(rectangle)}`;
    const known = this.seen.get(key);
    if (known) return known;
    const readings = readingsOf(rectangle).map((box) => inspect(box, this.image));
    const contents = readings.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a));
    this.seen.set(key, contents);
    const { box, kind, main } = contents;
    if (main && kind === 'part') this.pieces.set(main, (this.pieces.get(main) ?? 0) + 1);
    if (kind === 'one') {
      this.held.add(main);
      const alike = this.sound.get(sizeOf(box)) ?? [];
      if (alike.length < 64) this.sound.set(sizeOf(box), [...alike, box]);
    }
    return contents;
  }

  faultOf({ box, kind, main }: Contents): Fault | undefined {
    if (kind === 'one' || kind === 'other') return undefined;
    // All zeros stand for "not set yet" or "the whole image".
    if (kind === 'noSize') return box.x || box.y || box.width || box.height ? kind : undefined;
    if (!main || kind === 'cuts') return kind as Fault;
    if (kind === 'part') {
      const isAlone = this.pieces.get(main) === 1;
      return isAlone && mayBeMeant(main, box) && this.isUsual(main) ? 'cuts' : undefined;
    }
    // Where other cells of this size hold one sprite, this one's is in pieces.
    if (this.sound.has(sizeOf(box))) return undefined;
    if (kind === 'several') return kind;
    // Two specks or strokes are one letter.
    const isSprite = Math.min(main.width, main.height) >= 6;
    return this.held.has(main) || (isSprite && this.isUsual(main)) ? kind : undefined;
  }

  suggest(contents: Contents): Rectangle[] {
    return suggest(contents, this.image, this.sound.get(sizeOf(contents.box)) ?? []);
  }

  /** Whether the sheet has other sprites of about this size. */
  private isUsual(size: Size): boolean {
    const isClose = (a: number, b: number): boolean => Math.max(a, b) <= 1.35 * Math.min(a, b);
    const sample = spread(pageOf(this.image.frames, 0).sprites, 64);
    const alike = sample.filter(
      ({ ink }) => ink && isClose(ink.width, size.width) && isClose(ink.height, size.height),
    );
    return alike.length >= Math.max(2, sample.length / 8);
  }
}

function sizeOf({ width, height }: Size): string {
  return `${width},${height}`;
}

/** The lower, the sounder. */
function rankOf({ kind }: Contents): number {
  return ['one', 'other', 'part', 'two', 'several', 'cuts', 'empty', 'leaves'].indexOf(kind);
}

/**
 * In whole pixels. A negative size mirrors: most engines then count back from the corner, and
 * raylib and Godot leave the corner where it is.
 */
function readingsOf(rectangle: Rectangle): Rectangle[] {
  const [x, y] = [Math.round(rectangle.x), Math.round(rectangle.y)];
  const width = Math.round(rectangle.x + rectangle.width) - x;
  const height = Math.round(rectangle.y + rectangle.height) - y;
  const box = { x, y, width: Math.abs(width), height: Math.abs(height) };
  if (width >= 0 && height >= 0) return [box];
  return [{ ...box, x: Math.min(x, x + width), y: Math.min(y, y + height) }, box];
}
