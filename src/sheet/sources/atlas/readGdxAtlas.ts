import type { Frame } from '../../../domain/sprite/Sheet';
import { ATLAS_LIMITS, checkMatchCount, quote, type AtlasContents } from './atlas';
import { parseLength, parseNumber } from './parseNumber';
import { unpackFrame, turned } from './unpackFrame';

/** A page or a region: a title, and the `key: value` lines under it. */
interface Block {
  readonly title: string;
  readonly line: number;
  readonly followsGap: boolean;
  readonly fields: Map<string, { readonly values: string[]; readonly line: number }>;
}

const LINE_BREAK = /\r\n?|\n/g;
const POSITION = /^[ \t]*(xy|bounds)[ \t]*:[ \t]*-?\d/gm;
const PAGE_HEADER = /^.+\.\w+[ \t]*[\r\n]+[ \t]*(size|format|filter)[ \t]*:/;
const IMAGE_NAME = /\.(png|jpe?g|webp|bmp|gif)$/i;

/** libGDX turns anticlockwise; a frame's rotation is clockwise. */
const ROTATIONS = new Map<string, Frame['rotation']>([
  ['false', undefined],
  ['0', undefined],
  ['true', 270],
  ['90', 270],
  ['180', 180],
  ['270', 90],
]);

/** libGDX's text format, old and new, which Spine writes too. */
export function readGdxAtlas(text: string): AtlasContents | undefined {
  const start = text.trimStart().slice(0, 1024);
  if (text.search(POSITION) < 0 && !PAGE_HEADER.test(start)) return undefined;
  checkMatchCount(text, POSITION);
  checkMatchCount(text, LINE_BREAK, ATLAS_LIMITS.lines, 'lines');

  const blocks = splitBlocks(text);
  const images: string[] = [];
  const frames: Frame[] = [];
  for (const block of blocks) {
    const { fields, followsGap } = block;
    const isPlaced = fields.has('xy') || fields.has('bounds');
    if (!isPlaced && (followsGap || fields.has('filter'))) images.push(block.title);
    else if (images.length > 0) frames.push(readRegion(block, images.length - 1));
    else return undefined;
  }
  if (frames.at(-1)?.page !== images.length - 1) {
    throw new Error('The last page has no regions: the file is damaged, or still being written.');
  }
  return { images, frames };
}

function splitBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  let followsGap = true;
  for (const [index, untrimmed] of text.split(LINE_BREAK).entries()) {
    const content = untrimmed.trim();
    const colon = content.indexOf(':');
    const line = index + 1;
    if (content === '') {
      followsGap = true;
    } else if (colon < 0 || (followsGap && IMAGE_NAME.test(content))) {
      blocks.push({ title: content, line, followsGap, fields: new Map() });
      followsGap = false;
    } else if (blocks.length > 0) {
      const values = content.slice(colon + 1).split(',', 4);
      blocks.at(-1)!.fields.set(content.slice(0, colon).trim(), { values, line });
      followsGap = false;
    }
  }
  return blocks;
}

function readRegion({ title, line, fields }: Block, page: number): Frame {
  const where = (key: string): string =>
    `Line ${fields.get(key)?.line ?? line}: ${key} of ${quote(title)}`;
  const pair = (key: string, skip: number, parse: typeof parseNumber): [number, number] => {
    const values = fields.get(key)?.values ?? [];
    return [parse(values[skip], where(key)), parse(values[skip + 1], where(key))];
  };
  /** The new format joins two of the old one's fields into one. */
  const read = (joined: string, old: string, half: 0 | 1): [number, number] => {
    const parse = half === 0 ? parseNumber : parseLength;
    return fields.has(joined) ? pair(joined, 2 * half, parse) : pair(old, 0, parse);
  };
  const has = (...keys: string[]): boolean => keys.some((key) => fields.has(key));

  const [x, y] = read('bounds', 'xy', 0);
  const [width, height] = read('bounds', 'size', 1);
  const [left, bottom] = has('offsets', 'offset') ? read('offsets', 'offset', 0) : [0, 0];
  const [fullWidth, fullHeight] = has('offsets', 'orig') ? read('offsets', 'orig', 1) : [0, 0];
  const full = { width: fullWidth || width, height: fullHeight || height };
  const index = has('index') ? parseNumber(fields.get('index')!.values[0], where('index')) : -1;

  const rotate = fields.get('rotate')?.values[0]!.trim().toLowerCase() ?? 'false';
  if (!ROTATIONS.has(rotate)) {
    throw new Error(
      `${where('rotate')} should be true, false, 90, 180 or 270, not ${quote(rotate)}.`,
    );
  }
  const rotation = ROTATIONS.get(rotate);
  const upright = { width, height };
  return unpackFrame({
    // The packer took the index from the end of the picture's file name.
    name: index < 0 ? title : `${title}_${index}`,
    page,
    stored: { x, y, ...(rotation === 90 || rotation === 270 ? turned(upright) : upright) },
    rotation,
    full,
    offset: { x: left, y: full.height - height - bottom },
  });
}
