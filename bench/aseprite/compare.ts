import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crop, type Pixels } from '../../src/sheet/pixels';
import { zeroTransparent } from '../../src/sheet/slicing/fingerprints';
import { drawAseprite, readAseprite } from '../../src/sheet/sources/aseprite/asepriteSheet';
import { readPng } from '../sheets/readPng';

const MOST_DIFFERENCE = 4;

interface Entry {
  file: string;
  /** Where each frame lies in a PNG that Aseprite wrote. */
  references: { frame: number; png: string; x: number; y: number }[];
}

/** Without an EXPECTED.json, NAME.png is the first frame of NAME.aseprite. */
function entriesIn(folder: string): Entry[] {
  const list = join(folder, 'EXPECTED.json');
  if (existsSync(list)) return JSON.parse(readFileSync(list, 'utf8'));
  return readdirSync(folder)
    .filter((file) => file.endsWith('.aseprite'))
    .map((file) => ({ file, png: file.replace(/\w+$/, 'png') }))
    .filter(({ png }) => existsSync(join(folder, png)))
    .map(({ file, png }) => ({ file, references: [{ frame: 0, png, x: 0, y: 0 }] }));
}

function difference(a: Pixels, b: Pixels) {
  return a.data.reduce((most, value, at) => Math.max(most, Math.abs(value - b.data[at])), 0);
}

export function compareFolder(folder: string): boolean {
  const differences = entriesIn(folder).flatMap(({ file, references }) => {
    const bytes = readFileSync(join(folder, file));
    const [{ frames }, pixels] = [readAseprite(bytes), drawAseprite(bytes)];
    zeroTransparent(pixels);
    const each = references.map(({ frame, png, x, y }) => {
      const reference = crop(readPng(join(folder, png)), { ...frames[frame], x, y });
      return difference(crop(pixels, frames[frame]), reference);
    });
    console.log(`${file.padEnd(48)} ${each.length} frames, off by ${Math.max(0, ...each)}`);
    return each;
  });
  const matching = differences.filter((each) => each <= MOST_DIFFERENCE).length;
  console.log(`${matching} of ${differences.length} frames are within ${MOST_DIFFERENCE} of 255.`);
  return matching > 0 && matching === differences.length;
}
