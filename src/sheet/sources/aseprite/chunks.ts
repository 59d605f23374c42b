import { area } from '../../../domain/geometry';
import { LIMITS } from '../../limits';
import { toPixel } from '../../pixels';
import { BLEND_MODES } from './blendModes';
import type { Fields } from './Fields';
import { ASEPRITE_LIMITS, checkCount } from './limits';
import { damaged, type PivotKey, type Sprite, type SpriteFrame, type StoredImage } from './Sprite';

export interface Reading {
  readonly sprite: Sprite;
  /** In the oldest files a layer's opacity means nothing. */
  readonly hasOpacity: boolean;
  hasNewPalette: boolean;
}

type ChunkReader = (fields: Fields, reading: Reading, frame: SpriteFrame) => void;

/** The other chunks, such as user data and colour profiles, do not change what is drawn. */
export const CHUNKS: Partial<Record<number, ChunkReader>> = {
  0x0004: oldPaletteReader(255),
  0x0011: oldPaletteReader(63),
  0x2004: readLayer,
  0x2005: readCel,
  0x2018: readTags,
  0x2019: readPalette,
  0x2022: readSlice,
  0x2023: readTileset,
};

const [VISIBLE, BACKGROUND, REFERENCE] = [1, 8, 64];
const [GROUP, TILEMAP] = [1, 2];

function readLayer(fields: Fields, { sprite: { layers }, hasOpacity }: Reading): void {
  checkCount(layers.length + 1, ASEPRITE_LIMITS.layers, 'layers');
  const [flags, type, depth] = [fields.word(), fields.word(), fields.word()];
  checkCount(depth, ASEPRITE_LIMITS.groupDepth, 'groups within groups');
  fields.skip(4);
  const [blendMode, opacity] = [fields.word(), fields.byte()];
  fields.skip(3);
  if (type > TILEMAP) throw unknown('kind of layer', type);
  if (blendMode >= BLEND_MODES.length) throw unknown('blend mode', blendMode);
  const parent = layers.findLastIndex((layer) => layer.depth < depth);
  layers.push({
    name: fields.string(),
    parent: parent < 0 ? undefined : parent,
    depth,
    isGroup: type === GROUP,
    isVisible: (flags & VISIBLE) !== 0,
    isBackground: (flags & BACKGROUND) !== 0,
    isReference: (flags & REFERENCE) !== 0,
    blendMode,
    opacity: hasOpacity ? opacity : 255,
    tileset: type === TILEMAP ? fields.dword() : undefined,
  });
}

const [RAW, LINKED, COMPRESSED, TILES] = [0, 1, 2, 3];

function readCel(fields: Fields, { sprite }: Reading, frame: SpriteFrame): void {
  const [layer, x, y, opacity] = [fields.word(), fields.short(), fields.short(), fields.byte()];
  const [type, zIndex] = [fields.word(), fields.short()];
  fields.skip(5);
  if (!sprite.layers[layer]) throw damaged('a cel has no layer');
  // A traced photograph may be huge, and is never drawn.
  if (sprite.layers[layer].isReference) return;
  if (type > TILES) throw unknown('kind of cel', type);
  const image =
    type === LINKED
      ? sprite.frames[fields.word()]?.cels.get(layer)?.image
      : readImage(fields, type);
  if (image && area(image) > 0) frame.cels.set(layer, { x, y, opacity, zIndex, image });
}

function readImage(fields: Fields, type: number): StoredImage {
  const size = { width: fields.word(), height: fields.word() };
  if (type === RAW || type === COMPRESSED) {
    return { ...size, isCompressed: type === COMPRESSED, data: fields.bytes() };
  }
  const bits = fields.word();
  if (bits !== 32) throw unknown('number of bits to a tile', bits);
  const [id, flipX, flipY, swapAxes] = [fields.long(), fields.long(), fields.long(), fields.long()];
  fields.skip(10);
  const tileMasks = { id, flipX, flipY, swapAxes };
  return { ...size, tileMasks, isCompressed: true, data: fields.bytes() };
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

function readTags(fields: Fields, { sprite: { tags } }: Reading): void {
  const count = fields.word();
  checkCount(tags.length + count, LIMITS.frames, 'tags');
  fields.skip(8);
  for (let index = 0; index < count; index++) {
    const [from, to] = [fields.word(), fields.word()];
    const [direction = 'forward', repeat] = [DIRECTIONS[fields.byte()], fields.word()];
    fields.skip(10);
    tags.push({ name: fields.string(), from, to, direction, repeat });
  }
}

function readPalette(fields: Fields, reading: Reading, frame: SpriteFrame): void {
  reading.hasNewPalette = true;
  fields.skip(4);
  const [first, last] = [fields.dword(), fields.dword()];
  fields.skip(8);
  frame.palette = frame.palette.slice();
  // A pixel is one byte, so it cannot use later entries.
  for (let index = first; index <= Math.min(last, 255); index++) {
    const hasName = fields.word() & 1;
    frame.palette[index] = toPixel(fields.byte(), fields.byte(), fields.byte(), fields.byte());
    if (hasName) fields.string();
  }
}

/** `most` is the value of a channel at its brightest. */
function oldPaletteReader(most: number): ChunkReader {
  return (fields, { hasNewPalette }, frame) => {
    if (hasNewPalette) return;
    const channel = (): number => Math.round((Math.min(fields.byte(), most) * 255) / most);
    frame.palette = frame.palette.slice();
    for (let [packets, index] = [fields.word(), 0]; packets > 0; packets--) {
      index += fields.byte();
      for (const end = index + (fields.byte() || 256); index < end; index++) {
        frame.palette[index] = toPixel(channel(), channel(), channel(), 255);
      }
    }
  };
}

const [HAS_CENTRE, HAS_PIVOT] = [1, 2];

function readSlice(fields: Fields, { sprite: { pivots } }: Reading): void {
  const [count, flags] = [fields.dword(), fields.dword()];
  if (!(flags & HAS_PIVOT)) return;
  checkCount(pivots.length + 1, ASEPRITE_LIMITS.slices, 'slices');
  fields.skip(4);
  fields.string();
  const keys: PivotKey[] = [];
  while (keys.length < count) {
    const [frame, x, y] = [fields.dword(), fields.long(), fields.long()];
    const isHidden = fields.dword() * fields.dword() === 0;
    if (flags & HAS_CENTRE) fields.skip(16);
    const pivot = { x: x + fields.long(), y: y + fields.long() };
    if (!isHidden && Math.max(Math.abs(pivot.x), Math.abs(pivot.y)) > 4 * LIMITS.side) {
      throw damaged("a slice's pivot lies far off the canvas");
    }
    keys.push({ frame, pivot: isHidden ? undefined : pivot });
  }
  pivots.push(keys.sort((a, b) => a.frame - b.frame));
}

const [LINKS_TO_FILE, HOLDS_TILES] = [1, 2];

function readTileset(fields: Fields, { sprite: { tilesets } }: Reading): void {
  const [id, flags, count] = [fields.dword(), fields.dword(), fields.dword()];
  checkCount(tilesets.size + 1, ASEPRITE_LIMITS.layers, 'tilesets');
  const tile = { width: fields.word(), height: fields.word() };
  fields.skip(16);
  fields.string();
  if (flags & LINKS_TO_FILE) fields.skip(8);
  const data = flags & HOLDS_TILES ? fields.bytes(fields.dword()) : undefined;
  const image = data && { ...tile, height: count * tile.height, isCompressed: true, data };
  tilesets.set(id, { tile, image });
}

function unknown(what: string, value: number): Error {
  return new Error(
    `It has an unknown ${what} (${value}): it is damaged, or from a newer Aseprite.`,
  );
}
