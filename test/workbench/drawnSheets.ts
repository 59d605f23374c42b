import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GIFEncoder } from 'gifenc';
import type { Rectangle } from '../../src/domain/geometry';
import { Random } from '../../src/domain/Random';
import { MASCOT } from '../../src/domain/sprite/mascot';
import { BLUE, CLEAR, GREEN, Picture, PURPLE, RED, WHITE, YELLOW } from './Picture';

const mascotImage = Picture.fromPng(readFileSync(join(__dirname, '../../media/mascot.png')));
const [stand, float, ...run] = MASCOT.frames.map((frame) => mascotImage.cropped(frame).trimmed());
export const mascot = { stand, float, run };

/** Where the poses lie among the green sheet's 80, ten to a row. The run spans two rows. */
export const POSES = { stand: 0, run: [6, 7, 8, 9, 10, 11, 12, 13], fallen: 27 };

/** The green sheet's poses in reading order, each with its place. */
export function greenSheetPoses(): { art: Picture; box: Rectangle }[] {
  const fallen = stand.turnedClockwise().turnedClockwise().turnedClockwise();
  const others = [stand, stand.mirrored(), ...run, ...run.map((art) => art.mirrored()), fallen];
  const random = new Random(80);
  let x = 0;
  return Array.from({ length: 80 }, (_, index) => {
    const meant = { [POSES.stand]: stand, [POSES.fallen]: fallen }[index];
    const art = meant ?? run[POSES.run.indexOf(index)] ?? others[index % others.length];
    const { width, height } = art;
    const left = (index % 10 === 0 ? 0 : x) + 4 + random.integer(15);
    x = left + width;
    const ground = 48 * (Math.floor(index / 10) + 1);
    return { art, box: { x: left, y: ground - height, width, height } };
  });
}

/** A PNG of 80 unevenly spaced poses on green. */
export function greenCharacterSheet(): Buffer {
  const poses = greenSheetPoses();
  const width = Math.max(...poses.map(({ box }) => box.x + box.width)) + 8;
  const sheet = Picture.of(width, 8 * 48 + 9, () => GREEN);
  for (const { art, box } of poses) sheet.draw(art, box.x, box.y);
  return sheet.png();
}

/** 16 by 24, with an eye at the top right and a notch at the bottom left, so any turn shows. */
export function figure(colour: number): Picture {
  return Picture.of(16, 24, (x, y) => {
    if (x < 4 && y >= 20) return CLEAR;
    return x >= 10 && x < 14 && y >= 2 && y < 6 ? WHITE : colour;
  });
}

const UNEVEN = [5, 32, 71, 99];

/** Where `figureSheet` puts a figure. */
export function figureBox(column: number, row = 0): Rectangle {
  return { x: UNEVEN[column] + 9 * row, y: 6 + 37 * row, width: 16, height: 24 };
}

/** Rows of up to four unevenly spaced figures. */
export function figureSheet(rows: number[][], background = CLEAR): Picture {
  const sheet = Picture.of(140, 37 * rows.length + 3, () => background);
  rows.forEach((colours, row) =>
    colours.forEach((colour, column) => {
      const { x, y } = figureBox(column, row);
      sheet.draw(figure(colour), x, y);
    }),
  );
  return sheet;
}

/** Eight figures in cells of 32, each with a spark beside it. */
export function sparkSheet(spark = YELLOW): Picture {
  const sheet = Picture.of(128, 64, () => CLEAR);
  for (let at = 0; at < 8; at++) {
    const [x, y] = [32 * (at % 4), 32 * (at >> 2)];
    sheet.draw(figure([RED, BLUE, YELLOW, PURPLE][at % 4]), x + 5, y + 5);
    sheet.draw(
      Picture.of(3, 3, () => spark),
      x + 24,
      y + 4 + at,
    );
  }
  return sheet;
}

/** Aseprite's export for the first row of a `figureSheet`. A tag is its first and last frame. */
export function asepriteAtlas(image: string, tags: Record<string, [number, number]>): string {
  const frames = UNEVEN.map((_, column) => {
    const { x, y, width: w, height: h } = figureBox(column);
    return { filename: `pose ${column}`, frame: { x, y, w, h }, duration: 100 };
  });
  const frameTags = Object.entries(tags).map(([name, [from, to]]) => ({ name, from, to }));
  return JSON.stringify({ frames, meta: { app: 'Aseprite', image, frameTags } });
}

/** 24 bits a pixel, from the bottom row up. */
export function bmpOf(picture: Picture): Buffer {
  const { width, height } = picture;
  const stride = 4 * Math.ceil((3 * width) / 4);
  const file = Buffer.alloc(54 + stride * height);
  file.write('BM');
  const header = { 2: file.length, 10: 54, 14: 40, 18: width, 22: height, 26: 0x180001 };
  for (const [at, value] of Object.entries(header)) file.writeUInt32LE(value, Number(at));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      file.writeUIntLE(picture.at(x, y) >>> 8, 54 + stride * (height - 1 - y) + 3 * x, 3);
    }
  }
  return file;
}

/** A figure of each colour in turn on green, each for its delay in milliseconds. */
export function gifOf(steps: [colour: number, delay: number][]): Uint8Array {
  const gif = GIFEncoder();
  for (const [colour, delay] of steps) {
    const picture = Picture.of(32, 32, () => GREEN).draw(figure(colour), 8, 4);
    const colours = [GREEN, WHITE, colour];
    const indexes = Uint8Array.from({ length: 32 * 32 }, (_, at) =>
      colours.indexOf(picture.at(at % 32, at >> 5)),
    );
    const palette = colours.map((each) => [each >>> 24, (each >>> 16) & 255, (each >>> 8) & 255]);
    gif.writeFrame(indexes, 32, 32, { palette, delay });
  }
  gif.finish();
  return gif.bytes();
}
