import type { Size } from '../../../../domain/geometry';
import { blankPixels, type Pixels } from '../../../pixels';
import type { Channel } from './channels';

export interface Plane extends Channel {
  readonly samples: Uint8ClampedArray;
}

/** `hasLuma`: the first three planes are brightness and two colour differences. */
export function toPixels(size: Size, planes: readonly Plane[], hasLuma: boolean): Pixels {
  const pixels = blankPixels(size);
  const { data } = pixels;
  const rows = planes.map(() => new Uint8ClampedArray(size.width));
  const [first = new Uint8ClampedArray(), second = first, third = first, black] = rows;
  for (let y = 0, at = 0; y < size.height; y++) {
    planes.forEach((plane, index) => enlargeRow(plane, y, rows[index]!));
    for (let x = 0; x < size.width; x++, at += 4) {
      if (hasLuma) {
        const blue = second[x]! - 128;
        const red = third[x]! - 128;
        data[at] = first[x]! + ((91881 * red + 32768) >> 16);
        data[at + 1] = first[x]! + ((32768 - 22554 * blue - 46802 * red) >> 16);
        data[at + 2] = first[x]! + ((116130 * blue + 32768) >> 16);
      } else {
        data[at] = first[x]!;
        data[at + 1] = second[x]!;
        data[at + 2] = third[x]!;
      }
      // CMYK is stored with 255 for no ink, and its luma is that of the inks.
      for (let part = at; black && part < at + 3; part++) {
        data[part] = Math.floor(((hasLuma ? 255 - data[part]! : data[part]!) * black[x]!) / 255);
      }
      data[at + 3] = 255;
    }
  }
  return pixels;
}

/** A plane of half the size is blended, three parts of the nearest sample to one of the next. */
function enlargeRow(plane: Plane, y: number, row: Uint8ClampedArray): void {
  const { samples, scaleX, scaleY, width, height } = plane;
  const near = Math.floor(y / scaleY) * 8 * plane.columns;
  if (scaleX * scaleY === 1) return row.set(samples.subarray(near, near + row.length));
  const nextRow = Math.min(Math.max((y >> 1) + (y % 2 === 1 ? 1 : -1), 0), height - 1);
  const far = scaleY === 2 ? nextRow * 8 * plane.columns : near;
  const blend = (x: number): number => 3 * samples[near + x]! + samples[far + x]!;

  // Rounding goes up and down by turns.
  if (scaleX === 1 && scaleY === 2) {
    for (let x = 0; x < row.length; x++) row[x] = (blend(x) + 1 + (y % 2)) >> 2;
  } else if (scaleX === 2 && scaleY <= 2 && width > 2) {
    const [leftBias, rightBias] = scaleY === 2 ? [8, 7] : [4, 8];
    for (let x = 0, before = blend(0), here = before; x < width; x++) {
      const after = blend(Math.min(x + 1, width - 1));
      row[2 * x] = (3 * here + before + leftBias) >> 4;
      row[2 * x + 1] = (3 * here + after + rightBias) >> 4;
      before = here;
      here = after;
    }
  } else {
    for (let x = 0; x < row.length; x++) row[x] = samples[near + Math.floor(x / scaleX)]!;
  }
}
