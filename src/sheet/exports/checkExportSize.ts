// An export keeps to the limits on reading, so that Sidecade can open what it writes.

import { area, type Size } from '../../domain/geometry';
import type { FoundFrame } from '../FoundSheet';
import { LIMITS } from '../limits';
import { PIXEL_LIMIT } from '../sources/image/checkSize';
import type { ExportRequest } from './ExportRequest';
import { sharedBox, untrimmedBox } from './frameBoxes';

export function checkAnimationSize({ sheet: { frames }, scale }: ExportRequest): void {
  const box = sharedBox(frames);
  checkExportSize(Array<Size>(frames.length).fill(box), scale);
}

export function checkFramesSize({ sheet, scale }: ExportRequest): void {
  checkExportSize(sheet.frames.map(untrimmedBox), scale);
}

/** Counts the least that must be packed: the art of each different frame. */
export function checkPackedSize({ sheet, scale }: ExportRequest): void {
  const inks = new Map(sheet.frames.map(({ pixels, ink }: FoundFrame) => [pixels, ink]));
  checkExportSize(
    [...inks.values()].flatMap((ink) => ink ?? []),
    scale,
  );
}

export function checkExportSize(pictures: readonly Size[], scale = 1): void {
  let [side, pixels] = [0, 0];
  for (const picture of pictures) {
    side = Math.max(side, picture.width * scale, picture.height * scale);
    pixels += area(picture) * scale ** 2;
  }
  if (side > LIMITS.side) {
    throw new Error(`The export would have a side of ${side} pixels; the limit is ${LIMITS.side}.`);
  }
  if (pixels > LIMITS.pixels) {
    const millions = Math.ceil(pixels / 1e6);
    throw new Error(
      `The export would have ${millions} million pixels; the limit is ${PIXEL_LIMIT} in all.`,
    );
  }
}
