// Found sheets in which a letter stands for a sprite's art, and edits that pass through a file.
import { readCorrections } from '../../../../src/host/sheet/documents/readCorrections';
import { defineAnimation } from '../../../../src/sheet/document/animating';
import { CorrectedSheet } from '../../../../src/sheet/document/CorrectedSheet';
import { adjustFrame, removeFrames } from '../../../../src/sheet/document/correcting';
import { NO_CORRECTIONS, type Corrections } from '../../../../src/sheet/document/corrections';
import { fitCorrections } from '../../../../src/sheet/document/fitCorrections';
import { writeCorrections } from '../../../../src/sheet/document/writeCorrections';
import type { FoundSheet } from '../../../../src/sheet/FoundSheet';

/** Sprites of 10 by 16 in cells of 20 by 20. A space is an empty cell. */
export function found(
  rows = ['abcd', 'efgh'],
  { shift = 0, asCells = false, ...rest } = {},
): FoundSheet {
  const frames = [];
  const animations = rows.map((row, y) => ({
    name: `row ${y + 1}`,
    frames: [...row].flatMap((pixels, x) => {
      const ink = { x: x * 20 + 2 + shift, y: y * 20 + 2, width: 10, height: 16 };
      const cell = { x: x * 20, y: y * 20, width: 20, height: 20, origin: { x: 7, y: 18 } };
      const frame = { ...ink, origin: { x: 5, y: 16 }, ...(asCells && cell), page: 0, ink, pixels };
      return pixels === ' ' ? [] : frames.push(frame) - 1;
    }),
  }));
  const [width, height] = [20 * rows[0].length, 20 * rows.length];
  return {
    source: 'pixels',
    images: [{ name: 'hero.png', width, height }],
    fingerprint: `${width}x${height}-${rows.join('')}${shift}`,
    background: [],
    frames,
    animations: animations.filter((each) => each.frames.length > 0),
    ...rest,
  };
}

/** An atlas whose frames have these names, in this order. */
export function packed(
  names: string,
  tags = { all: [...[...names].keys()] } as object,
): FoundSheet {
  const loose = found([names]);
  return {
    ...loose,
    source: 'atlas',
    frames: loose.frames.map((frame) => ({ ...frame, name: frame.pixels })),
    animations: Object.entries(tags).map(([name, frames]) => ({ name, frames })),
  };
}

export function opened(sheet: FoundSheet, corrections = NO_CORRECTIONS, isRecut = false) {
  const fromFile = readCorrections(writeCorrections(corrections));
  return new CorrectedSheet(sheet, fitCorrections(fromFile, sheet, isRecut));
}

type Step = (sheet: CorrectedSheet) => Corrections;

export function after(start: FoundSheet | CorrectedSheet, ...steps: Step[]): CorrectedSheet {
  return steps.reduce(
    (sheet, step) => opened(sheet.found, step(sheet)),
    start instanceof CorrectedSheet ? start : opened(start),
  );
}

export const reexported = (sheet: CorrectedSheet, anew: FoundSheet) =>
  opened(anew, sheet.corrections);
export const define =
  (name: string, frames: number[], durations?: number[]): Step =>
  (sheet) =>
    defineAnimation(sheet, name, frames, durations);
export const adjust =
  (index: number, change: object): Step =>
  (sheet) =>
    adjustFrame(sheet, index, change);
export const remove =
  (...indexes: number[]): Step =>
  (sheet) =>
    removeFrames(sheet, indexes);
export const box = ({ x, y, width, height }) => [x, y, width, height];
export const names = (sheet: CorrectedSheet) => sheet.listed.map(({ name }) => name);
export const flagsOf = (sheet: CorrectedSheet) => sheet.flags.map(({ text }) => text);

/** The art that an animation plays, as letters. */
export function artOf(sheet: CorrectedSheet, name: string): string {
  const under = ({ x, y, width, height }) =>
    sheet.found.frames.find(
      ({ ink }) =>
        ink.x + 5 >= x && ink.x + 5 < x + width && ink.y + 8 >= y && ink.y + 8 < y + height,
    );
  return sheet
    .named(name)
    .frames.map((index) => under(sheet.frames[index])?.pixels ?? '?')
    .join('');
}
