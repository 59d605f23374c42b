import { Random } from '../../../../src/domain/Random';

export const [BLACK, WHITE, RED, SKIN, STEEL] = [0x101010, 0xffffff, 0xc03020, 0xf0c090, 0x90a0b0];
export const [MAGENTA, GREEN, SKY] = [0xff00ff, 0x30a040, 0x80b0e0];

const LETTERS = {
  A: '.###. #...# #...# ##### #...# #...# #...#',
  D: '####. #...# #...# #...# #...# #...# ####.',
  K: '#...# #..#. #.#.. ##... #.#.. #..#. #...#',
  L: '#.... #.... #.... #.... #.... #.... #####',
  N: '#...# ##..# #.#.# #.#.# #..## #...# #...#',
  R: '####. #...# #...# ####. #.#.. #..#. #...#',
  U: '#...# #...# #...# #...# #...# #...# .###.',
  W: '#...# #...# #...# #.#.# #.#.# ##.## #...#',
};

/** Pixels for tests to draw sheets on. */
export class Canvas {
  readonly data: Uint8ClampedArray;

  constructor(
    readonly width: number,
    readonly height: number,
    colour?: number,
  ) {
    this.data = new Uint8ClampedArray(4 * width * height);
    if (colour !== undefined) this.fill(0, 0, width, height, colour);
  }

  fill(left, top, width, height, colour, alpha = 255) {
    const pixel = [colour >> 16, (colour >> 8) & 255, colour & 255, alpha];
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.data.set(pixel, 4 * (y * this.width + x));
    }
    return this;
  }

  /** An outlined figure of 12 by 20 that stands at (x + 6, y + 20), and its box. */
  figure(x, y, shirt = RED) {
    this.fill(x + 2, y, 8, 8, BLACK).fill(x + 3, y + 1, 6, 6, SKIN);
    this.fill(x, y + 7, 12, 9, BLACK).fill(x + 1, y + 8, 10, 7, shirt);
    this.fill(x + 2, y + 16, 3, 4, BLACK).fill(x + 7, y + 16, 3, 4, BLACK);
    return { x, y, width: 12, height: 20 };
  }

  disc(left, top, side, colour) {
    for (let y = 0; y < side; y++) {
      const half = Math.round(Math.sqrt((side / 2) ** 2 - (y + 0.5 - side / 2) ** 2));
      this.fill(left + side / 2 - half, top + y, 2 * half, 1, colour);
    }
    return { x: left, y: top, width: side, height: side };
  }

  write(left, top, text, colour) {
    [...text].forEach((letter, index) => {
      LETTERS[letter]?.split(' ').forEach((row, y) => {
        [...row].forEach(
          (dot, x) => dot === '#' && this.fill(left + 6 * index + x, top + y, 1, 1, colour),
        );
      });
    });
  }

  /** Moves every channel by up to `amount`, as compression does. */
  roughen(amount, seed = 1) {
    const random = new Random(seed);
    for (let at = 0; at < this.data.length; at++) {
      if (at % 4 < 3) this.data[at] += random.integer(2 * amount + 1) - amount;
    }
    return this;
  }

  /** Blurs the hue from side to side and keeps the brightness sharp, as a JPEG does. */
  smear() {
    const sharp = this.data.slice();
    const light = (at) => 0.299 * sharp[at] + 0.587 * sharp[at + 1] + 0.114 * sharp[at + 2];
    for (let at = 4; at < sharp.length - 4; at += 4) {
      for (let channel = 0; channel < 3; channel++) {
        const hue = (from) => sharp[from + channel] - light(from);
        this.data[at + channel] = light(at) + (hue(at - 4) + hue(at) + hue(at + 4)) / 3;
      }
    }
    return this;
  }

  isClear(x, y) {
    return this.data[4 * (y * this.width + x) + 3] === 0;
  }
}

export const boxes = (frames) => frames.map(({ x, y, width, height }) => ({ x, y, width, height }));
export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
