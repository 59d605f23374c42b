// Writes .aseprite files from the specification, sharing no code with the reader.
import { strToU8, zlibSync } from 'fflate';

type Bytes = ArrayLike<number>;

export interface TestCel {
  layer: number;
  x?: number;
  y?: number;
  opacity?: number;
  z?: number;
  width?: number;
  /** The bytes of its pixels, in the sprite's colour mode. */
  pixels?: Bytes;
  isRaw?: boolean;
  tiles?: number[];
  linksTo?: number;
}

export interface TestLayer {
  name?: string;
  depth?: number;
  mode?: number;
  opacity?: number;
  is?: ('hidden' | 'group' | 'tilemap' | 'background' | 'reference')[];
}

export interface TestSprite {
  width: number;
  height: number;
  bits?: 8 | 16 | 32;
  flags?: number;
  transparentIndex?: number;
  layers?: TestLayer[];
  frames: { duration?: number; cels?: TestCel[]; chunks?: Bytes[] }[];
  tags?: { name: string; from: number; to: number; direction?: number; repeat?: number }[];
}

export const [FLIP_X, FLIP_Y, SWAP] = [0x80000000, 0x40000000, 0x20000000];

const word = (value: number) => [value & 255, (value >> 8) & 255];
const dword = (value: number) => [...word(value), ...word(value >> 16)];
const zeros = (count: number) => new Uint8Array(count);
const string = (text: string) => join(word(strToU8(text).length), strToU8(text));

function join(...parts: Bytes[]) {
  const joined = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (joined.set(part, at), at + part.length), 0);
  return joined;
}

export function chunk(type: number, ...parts: Bytes[]) {
  const content = join(...parts);
  return join(dword(content.length + 6), word(type), content);
}

/** Each colour is four bytes. */
export const palette = (first: number, ...colours: number[][]) =>
  chunk(
    0x2019,
    ...[256, first, first + colours.length - 1].map(dword),
    zeros(8),
    ...colours.map((colour) => join(word(1), colour, string('a name'))),
  );

/** Each key is a frame, the slice's x, y and width, and the pivot's x and y. */
export const slice = (...keys: number[][]) =>
  chunk(
    0x2022,
    ...[keys.length, 3, 0].map(dword),
    string('feet'),
    ...keys.flatMap(([frame, x, y, width, ...pivot]) =>
      [frame, x, y, width, 1, 0, 0, 1, 1, ...pivot].map(dword),
    ),
  );

/** Without pixels, it lies in another file. */
export function tileset(side: number, count: number, pixels?: Bytes) {
  const packed = pixels && zlibSync(join(pixels));
  return chunk(
    0x2023,
    ...[0, packed ? 6 : 5, count].map(dword),
    ...[side, side, 1].map(word),
    zeros(14),
    string('tiles'),
    packed ? join(dword(packed.length), packed) : zeros(8),
  );
}

function layerChunk({ name = 'Layer', depth = 0, mode = 0, opacity = 255, is = [] }: TestLayer) {
  const has = (what: (typeof is)[number]) => Number(is.includes(what));
  const flags = 1 - has('hidden') + 8 * has('background') + 64 * has('reference');
  const type = has('group') + 2 * has('tilemap');
  const fields = [flags, type, depth, 0, 0, mode].map(word);
  return chunk(0x2004, ...fields, [opacity], zeros(3), string(name), zeros(4 * has('tilemap')));
}

function celChunk(cel: TestCel, bytesPerPixel: number) {
  const { layer, x = 0, y = 0, opacity = 255, z = 0, width = 1, pixels, tiles, linksTo } = cel;
  const of = (type: number, ...rest: Bytes[]) =>
    chunk(0x2005, ...[layer, x, y].map(word), [opacity], word(type), word(z), zeros(5), ...rest);
  if (linksTo !== undefined) return of(1, word(linksTo));
  if (tiles) {
    const masks = [0x1fffffff, FLIP_X, FLIP_Y, SWAP].map(dword);
    const size = [width, tiles.length / width, 32].map(word);
    return of(3, ...size, ...masks, zeros(10), zlibSync(join(...tiles.map(dword))));
  }
  const size = [width, pixels.length / bytesPerPixel / width].map(word);
  return cel.isRaw ? of(0, ...size, pixels) : of(2, ...size, zlibSync(join(pixels)));
}

export function encodeAseprite(sprite: TestSprite): Uint8Array {
  const { width, height, bits = 32, flags = 1, layers = [{}], tags = [] } = sprite;
  const tagChunk = chunk(
    0x2018,
    word(tags.length),
    zeros(8),
    ...tags.map(({ name, from, to, direction = 0, repeat = 0 }) =>
      join(word(from), word(to), [direction], word(repeat), zeros(10), string(name)),
    ),
  );
  const frames = sprite.frames.map(({ duration = 100, cels = [], chunks = [] }, index) => {
    const first = index === 0 ? [...layers.map(layerChunk), tagChunk] : [];
    const all = [...chunks, ...first, ...cels.map((cel) => celChunk(cel, bits / 8))];
    const content = join(...all);
    const fields = [0xf1fa, Math.min(all.length, 0xffff), duration, 0].map(word);
    return join(dword(content.length + 16), ...fields, dword(all.length), content);
  });
  const body = join(...frames);
  const header = join(
    dword(body.length + 128),
    ...[0xa5e0, frames.length, width, height, bits].map(word),
    dword(flags),
    word(70),
    zeros(8),
    [sprite.transparentIndex ?? 0],
  );
  return join(header, zeros(128 - header.length), body);
}

/** A cel of one colour. */
export function block(layer: number, colour: number[], x = 0, y = 0, width = 1, height = 1) {
  const pixels = Array.from({ length: width * height }, () => colour).flat();
  return { layer, x, y, width, pixels };
}
