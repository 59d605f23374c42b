// Packs each published atlas under a folder anew, and compares the areas. See docs/exports.md.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { area, sharedArea, type Rectangle } from '../src/domain/geometry';
import type { Frame } from '../src/domain/sprite/Sheet';
import { ATLAS_ENDINGS, hasEnding } from '../src/host/sheet/fileNames';
import { findSheetFiles } from '../src/host/sheet/loading/findSheetFiles';
import { encodePacked } from '../src/sheet/exports/encodePacked';
import { probeImage } from '../src/sheet/sources/image/probeImage';
import { readPng } from './sheets/readPng';

const MOST_RATIO = 1.05;
/** A wider gap between all frames is taken for chance. */
const MOST_PADDING = 16;

/** The smallest gap between two frames of a page that do not share pixels. */
function paddingOf(frames: readonly Frame[]): number {
  const gapBetween = (a: Rectangle, b: Rectangle) =>
    Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
  let least = Infinity;
  const drawn = frames.filter((frame) => area(frame) > 0);
  for (const a of drawn) {
    for (const b of drawn) {
      if (a.page === b.page && sharedArea(a, b) === 0) least = Math.min(least, gapBetween(a, b));
    }
  }
  return least <= MOST_PADDING ? least : 0;
}

function readSheet(path: string) {
  const folder = dirname(path);
  const files = {
    list: async () => readdirSync(folder),
    size: async (name: string) => statSync(join(folder, name)).size,
    read: async (name: string) => readFileSync(join(folder, name)),
  };
  return findSheetFiles(basename(path), files, { takesOldSavedAtlas: false });
}

function printRow(name: string, ...columns: (string | number)[]) {
  console.log(name.padEnd(64) + columns.map((text) => ` ${text}`.padStart(10)).join(''));
}

async function main(root: string) {
  printRow('Atlas', 'Frames', 'Padding', 'Published', 'Packed', 'Size', 'Ratio', 'ms');
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).sort();
  for (const path of paths.filter((each) => hasEnding(each, ATLAS_ENDINGS))) {
    const { atlas, images } = await readSheet(join(root, path));
    // The other files of a multipack are the same atlas.
    if (atlas.name !== basename(path)) continue;
    const pages = images.map(({ name }) => readPng(join(root, dirname(path), name)));
    const padding = paddingOf(atlas.frames);
    const request = { name: 'packed.json', sheet: atlas, scale: 1, padding, extrude: 0 };
    const began = performance.now();
    const { files } = encodePacked(request, pages, () => undefined);
    const time = Math.round(performance.now() - began);

    const packed = probeImage(files[0].bytes);
    const published = pages.reduce((sum, page) => sum + area(page), 0);
    const ratio = area(packed) / published;
    const areas = [published, area(packed), `${packed.width}×${packed.height}`, ratio.toFixed(3)];
    const verdict = ratio > MOST_RATIO ? ['MISSED'] : [];
    printRow(path, atlas.frames.length, padding, ...areas, time, ...verdict);
    if (ratio > MOST_RATIO) process.exitCode = 1;
  }
}

if (!process.argv[2]) {
  console.error('Usage: npm run bench:packing -- FOLDER (of atlases with their PNGs)');
  process.exit(2);
}
void main(resolve(process.env.INIT_CWD ?? '.', process.argv[2]));
