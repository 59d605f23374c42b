import { PNG } from 'pngjs';
import type { Rectangle } from '../../src/domain/geometry';

export const CLEAR = 0x00000000;
export const WHITE = 0xffffffff;
export const RED = 0xe02020ff;
export const BLUE = 0x2040e0ff;
export const YELLOW = 0xf0c020ff;
export const PURPLE = 0x9020c0ff;
export const GREEN = 0x00b140ff;

/** Pixels for tests to draw and compare. A colour is 0xRRGGBBAA. */
export class Picture {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly data: Buffer = Buffer.alloc(4 * width * height),
  ) {}

  static of(width: number, height: number, colourAt: (x: number, y: number) => number): Picture {
    const picture = new Picture(width, height);
    for (let at = 0; at < width * height; at++) {
      picture.data.writeUInt32BE(colourAt(at % width, Math.floor(at / width)), 4 * at);
    }
    return picture;
  }

  static fromPng(bytes: Buffer): Picture {
    const { width, height, data } = PNG.sync.read(bytes);
    return new Picture(width, height, data);
  }

  at(x: number, y: number): number {
    const colour = this.data.readUInt32BE(4 * (y * this.width + x));
    return colour & 0xff ? colour : CLEAR;
  }

  draw(other: Picture, left: number, top: number): this {
    for (let y = 0; y < other.height; y++) {
      for (let x = 0; x < other.width; x++) {
        const colour = other.at(x, y);
        if (colour) this.data.writeUInt32BE(colour, 4 * ((top + y) * this.width + left + x));
      }
    }
    return this;
  }

  cropped({ x: left, y: top, width, height }: Rectangle): Picture {
    return Picture.of(width, height, (x, y) => this.at(left + x, top + y));
  }

  /** The tight box round all that is not clear. */
  ink(): Rectangle {
    let [left, top, right, bottom] = [this.width, this.height, 0, 0];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (!this.at(x, y)) continue;
        [left, top] = [Math.min(left, x), Math.min(top, y)];
        [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
      }
    }
    return { x: left, y: top, width: Math.max(right - left, 0), height: Math.max(bottom - top, 0) };
  }

  trimmed(): Picture {
    return this.cropped(this.ink());
  }

  mirrored(): Picture {
    return Picture.of(this.width, this.height, (x, y) => this.at(this.width - 1 - x, y));
  }

  turnedClockwise(): Picture {
    return Picture.of(this.height, this.width, (x, y) => this.at(y, this.height - 1 - x));
  }

  /** Whether this is `art` with each pixel a square of whole pixels, and nothing blurred. */
  isEnlarged(art: Picture): boolean {
    const scale = this.height / art.height;
    if (!Number.isInteger(scale) || scale < 1 || this.width !== art.width * scale) return false;
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (this.at(x, y) !== art.at(Math.floor(x / scale), Math.floor(y / scale))) return false;
      }
    }
    return true;
  }

  png(): Buffer {
    const { width, height, data } = this;
    return PNG.sync.write(Object.assign(new PNG({ width, height }), { data }));
  }
}
