import { area, type Size } from '../../../domain/geometry';
import { LIMITS } from '../../limits';
import { checkSize, PIXEL_LIMIT } from '../image/checkSize';
import { damaged, type Cel, type Layer, type Sprite } from './Sprite';

export const ASEPRITE_LIMITS = {
  layers: 1000,
  groupDepth: 32,
  cels: 250_000,
  slices: 10_000,
  /** What is drawn over all frames: each cel, linked or not, and each group that is composed. */
  drawnPixels: 8 * LIMITS.pixels,
} as const;

export function checkCount(count: number, limit: number, things: string): void {
  if (count > limit) throw new Error(`The file has more ${things} than the limit of ${limit}.`);
}

/** Refuses, before anything is inflated, a file that would take too much time or memory to draw. */
export function checkWork(sprite: Sprite): void {
  const { layers, frames, tilesets } = sprite;
  const groups = sprite.composesGroups ? layers.filter(({ isGroup }) => isGroup).length : 0;
  let pixels = groups * frames.length * area(sprite);
  for (const { cels } of frames) {
    for (const [layer, cel] of cels) pixels += area(sizeOfCel(sprite, layers[layer]!, cel));
  }
  if (pixels > ASEPRITE_LIMITS.drawnPixels) {
    throw new Error(`Its cels come to more than the limit of 8 times ${PIXEL_LIMIT}.`);
  }
  const tiles = [...tilesets.values()].reduce((sum, { image }) => sum + area(image ?? NONE), 0);
  if (tiles > LIMITS.pixels) {
    throw new Error(`Its tilesets come to more than the limit of ${PIXEL_LIMIT}.`);
  }
}

const NONE: Size = { width: 0, height: 0 };

function sizeOfCel({ tilesets }: Sprite, layer: Layer, { image }: Cel): Size {
  if (!image.tileMasks) return checkSize(image, 'A cel');
  const tileset = tilesets.get(layer.tileset ?? -1);
  if (!tileset) throw damaged('a tilemap has no tileset');
  if (!tileset.image) throw new Error('A tileset lies in another file, which is not read.');
  const { width, height } = tileset.tile;
  return checkSize({ width: image.width * width, height: image.height * height }, 'A tilemap');
}
