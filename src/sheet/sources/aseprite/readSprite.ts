// Follows Aseprite's "File Format (.ase/.aseprite) Specifications".

import { DEFAULT_DURATION } from '../../../domain/sprite/Sheet';
import { CUT_SHORT } from '../image/Bytes';
import { checkFrames, checkSize } from '../image/checkSize';
import { CHUNKS, type Reading } from './chunks';
import { Fields } from './Fields';
import { ASEPRITE_LIMITS, checkCount, checkWork } from './limits';
import { damaged, type Sprite } from './Sprite';

const HEADER_LENGTH = 128;
const FRAME_MARK = 0xf1fa;
const [HAS_OPACITY, COMPOSES_GROUPS] = [1, 2];

export function isAseprite(file: Uint8Array): boolean {
  return file[4] === 0xe0 && file[5] === 0xa5;
}

/** Checks that the file is whole and within the limits. It inflates nothing. */
export function readSprite(file: Uint8Array): Sprite {
  if (file.length < HEADER_LENGTH) throw new Error(CUT_SHORT);
  const header = new Fields(file, 'its header');
  header.skip(6);
  const frameCount = header.word();
  const size = checkSize({ width: header.word(), height: header.word() });
  const [depth, flags, speed] = [header.word(), header.dword(), header.word()];
  header.skip(8);
  if (![8, 16, 32].includes(depth)) throw damaged(`it has ${depth} bits to a pixel`);
  if (frameCount === 0) throw damaged('it has no frames');
  checkFrames(frameCount, size);

  const sprite: Sprite = {
    ...size,
    bytesPerPixel: depth / 8,
    transparentIndex: header.byte(),
    composesGroups: (flags & COMPOSES_GROUPS) !== 0,
    ...{ layers: [], frames: [], tags: [], pivots: [], tilesets: new Map() },
  };
  const reading = { sprite, hasOpacity: (flags & HAS_OPACITY) !== 0, hasNewPalette: false };
  let [at, cels] = [HEADER_LENGTH, 0];
  while (sprite.frames.length < frameCount) {
    at += readFrame(file.subarray(at), speed, reading);
    checkCount((cels += sprite.frames.at(-1)!.cels.size), ASEPRITE_LIMITS.cels, 'cels');
  }
  checkWork(sprite);
  return sprite;
}

/** Returns the frame's length. `speed` is the duration in files older than frame durations. */
function readFrame(rest: Uint8Array, speed: number, reading: Reading): number {
  const { frames } = reading.sprite;
  const name = `frame ${frames.length + 1}`;
  if (rest.length < 16) throw new Error(CUT_SHORT);
  const header = new Fields(rest, name);
  const length = header.dword();
  if (header.word() !== FRAME_MARK || length < 16) throw damaged(`${name} has no header`);
  if (length > rest.length) throw new Error(CUT_SHORT);
  const [oldCount, duration] = [header.word(), header.word()];
  header.skip(2);
  const count = header.dword() || oldCount;

  const frame = {
    duration: duration || speed || DEFAULT_DURATION,
    cels: new Map(),
    palette: frames.at(-1)?.palette ?? new Int32Array(256),
  };
  frames.push(frame);
  const chunks = new Fields(header.bytes(length - 16), name);
  for (let index = 0; index < count; index++) {
    const [size, type] = [chunks.dword(), chunks.word()];
    const content = chunks.bytes(size - 6);
    CHUNKS[type]?.(new Fields(content, `a chunk of ${name}`), reading, frame);
  }
  return length;
}
