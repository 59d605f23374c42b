import { measureImages } from '../../../../../src/host/sheet/loading/worker/measureImages';
import { FileCache } from '../../../../../src/sheet/code/find/FileCache';
import type { IFiles } from '../../../../../src/sheet/code/find/IFiles';
import { Locator } from '../../../../../src/sheet/code/find/Locator';
import { Project } from '../../../../../src/sheet/code/find/Project';
import type { CodePlace, Load } from '../../../../../src/sheet/code/Reading';
import { encodePng } from '../../../../../src/sheet/sources/image/encodePng';
import { Canvas, RED, times } from '../../slicing/Canvas';

/** Files in memory, with a record of what the finder asked for. */
export class MemoryProject implements IFiles {
  readonly cache = new FileCache(this);
  readonly asked: string[] = [];

  constructor(readonly files: Record<string, string | Uint8Array>) {}

  async list(folder: string) {
    this.asked.push(`list ${folder}`);
    const inside = Object.keys(this.files).filter((path) => path.startsWith(`${folder}/`));
    const names = new Set(inside.map((path) => path.slice(folder.length + 1).split('/')[0]));
    return [...names].map((name) => ({ name, isFolder: !(`${folder}/${name}` in this.files) }));
  }

  async stat(path: string) {
    return { size: this.files[path].length, mtime: 0 };
  }

  async readText(path: string) {
    return this.files[path] as string;
  }

  measure(images, rectangles) {
    this.asked.push(...images.map((path) => `measure ${path}`));
    const read = async (path: string) => Buffer.from(this.files[path]);
    return measureImages({ images, rectangles }, { read, readBuiltFile: read });
  }

  around(source: string) {
    return new Project(this.cache, source, '');
  }

  /** The image of each place that counts, or `-`. */
  async find(places: CodePlace[], { source = '/src/Game.cs', loads = [], chosen }: Options = {}) {
    const spaced = places.map((each, start) => ({ ...each, start }));
    const reading = { places: spaced, loads, skipped: [] };
    const located = await new Locator().locate(this.around(source), '', reading, chosen);
    return located.map(({ image }) => image ?? '-');
  }
}

interface Options {
  source?: string;
  loads?: Load[];
  chosen?: string[];
}

export function place(box, more: Partial<CodePlace> = {}): CodePlace {
  const frames = [{ ...box, page: 0 }];
  return {
    start: 0,
    end: 0,
    frames,
    certainty: 'likely',
    paths: [],
    imageNames: [],
    slots: [],
    ...more,
  };
}

/** Six figures in a row, and their boxes. */
export function sheet(left: number, top: number, step: number, shirt = RED) {
  const canvas = new Canvas(150, 64);
  const boxes = times(6, (index) => canvas.figure(left + index * step, top, shirt));
  return { png: encodePng(canvas), boxes };
}

export const HERO = sheet(3, 4, 19);
export const ENEMIES = sheet(9, 37, 23);
export const placesOn = ({ boxes }, more: Partial<CodePlace> = {}): CodePlace[] =>
  boxes.map((box) => place(box, more));
export const six = (image: string) => times(6, () => image);
