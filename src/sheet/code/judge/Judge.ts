import { area, clamp, sameRectangle, sharedArea } from '../../../domain/geometry';
import type { Rectangle, Size } from '../../../domain/geometry';
import { spread } from '../../slicing/statistics';
import { pageOf, type Flaw } from '../checkRectangle';
import { FrameIndex } from '../FrameIndex';
import { likeness, probablyMeant } from '../probablyMeant';
import { cornerAsSize, inspect, isMuchLonger, type Contents, type JudgedImage } from './inspect';

export type Fault = Flaw | 'two';

/** Judges the rectangles that one file has on one image. Show it all of them before asking. */
export class Judge {
  private readonly seen = new Map<string, Contents>();
  /** For each size, the rectangles of that size that hold one whole sprite. */
  private readonly sound = new Map<string, Rectangle[]>();
  /** For each sprite, how many rectangles take a piece of it. */
  private readonly pieces = new Map<Rectangle, number>();
  private readonly sprites: JudgedImage['frames'];

  constructor(private readonly image: JudgedImage) {
    this.sprites = pageOf(image.frames, 0).sprites;
  }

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
    return kind === 'several' || this.isUsual(main) ? kind : undefined;
  }

  /** What a faulty rectangle was probably meant to be, the likeliest first. */
  suggest({ box, kind, nudged }: Contents): Rectangle[] {
    const corner = cornerAsSize(box, this.image);
    if (corner) return [corner];
    const frame = probablyMeant(box, this.sprites);
    const own = frame && closerInSize(box, frame, frame.ink ?? frame);
    if (kind === 'leaves') {
      const inside = clip(box, this.image.pixels);
      const isUnlike = !own || isMuchLonger(own, box) || likeness(own, inside) < 0.25;
      if (isUnlike && sharedArea(box, inside) >= area(box) / 2) return [inside];
    }
    if (nudged && (!own || likeness(own, nudged) < 0.5 || isMuchLonger(own, box))) return [nudged];
    if (!own || (kind !== 'noSize' && !mayBeMeant(own, box))) return [];
    const cell = sizeOf(own) === sizeOf(box) ? undefined : this.cellAround(frame.ink ?? frame, box);
    if (!cell) return sameRectangle(own, box) ? [] : [own];
    // If the sprite is already whole, moving the rectangle would move it in the game.
    return sharedArea(box, own) === area(own) && kind === 'leaves' ? [own, cell] : [cell, own];
  }

  /** Where the file's rectangles leave room around their sprites, a fix keeps the size. */
  private cellAround(ink: Rectangle, box: Rectangle): Rectangle | undefined {
    const index = FrameIndex.of(this.image.frames);
    const cells = this.sound.get(sizeOf(box)) ?? [];
    const isRoomy = cells.some((cell) => !index.hasFrameAt(cell));
    if (!isRoomy || ink.width > box.width || ink.height > box.height) return undefined;
    const along = (start: 'x' | 'y', length: 'width' | 'height'): number => {
      const size = box[length];
      const low = Math.max(0, ink[start] + ink[length] - size);
      const high = Math.min(ink[start], this.image.pixels[length] - size);
      // In line with another cell if that will do, and else moved as little as possible.
      const lined = cells.map((cell) => high - ((((high - cell[start]) % size) + size) % size));
      const starts = [...cells.map((cell) => cell[start]), ...lined];
      return starts.find((at) => at >= low && at <= high) ?? clamp(box[start], low, high);
    };
    const cell = { ...box, x: along('x', 'width'), y: along('y', 'height') };
    return inspect(cell, this.image).kind === 'one' ? cell : undefined;
  }

  /** Whether the sheet has other sprites of about this size. */
  private isUsual(size: Size): boolean {
    const isClose = (a: number, b: number): boolean => Math.max(a, b) <= 1.35 * Math.min(a, b);
    const sample = spread(this.sprites, 64);
    const alike = sample.filter(
      ({ ink }) => ink && isClose(ink.width, size.width) && isClose(ink.height, size.height),
    );
    return alike.length >= Math.max(2, sample.length / 8);
  }
}

/** Whether a slip could have made so small a rectangle of this sprite. */
function mayBeMeant(sprite: Size, box: Size): boolean {
  return (
    area(sprite) <= 4 * area(box) || sprite.width === box.width || sprite.height === box.height
  );
}

function closerInSize(box: Size, a: Rectangle, b: Rectangle): Rectangle {
  const gap = ({ width, height }: Size): number =>
    Math.abs(width - box.width) + Math.abs(height - box.height);
  return gap(b) < gap(a) ? b : a;
}

function clip(box: Rectangle, image: Size): Rectangle {
  const [x, y] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  const width = Math.min(box.x + box.width, image.width) - x;
  return { x, y, width, height: Math.min(box.y + box.height, image.height) - y };
}

function sizeOf({ width, height }: Size): string {
  return `${width},${height}`;
}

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
