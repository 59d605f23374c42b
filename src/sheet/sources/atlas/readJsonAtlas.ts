import type { InferOutput } from 'valibot';
import type { Frame } from '../../../domain/sprite/Sheet';
import { LIMITS } from '../../limits';
import { restoreFrames } from './restoreFrames';
import { ATLAS_LIMITS, checkMatchCount, frameLabel, quote, type AtlasContents } from './atlas';
import { check, frameSchema, listSchema, metaSchema, pageSchema } from './jsonSchemas';
import { isObject, membersOf, parseJson, type JsonObject, type ParsedJson } from './parseJson';
import { ADOBE } from './frameNames';
import { placeTags } from './placeTags';
import { unpackFrame, turned } from './unpackFrame';
import { expandTags } from './tags';

const FRAME = /"frame"\s*:\s*\{/g;
const TOP_LEVEL_KEYS = ['frames', 'textures', 'animations', 'meta'];

/** Aseprite and TexturePacker: hash, array, Phaser 3 and PixiJS. */
export function readJsonAtlas(text: string): AtlasContents | undefined {
  const parts = readParts(text);
  if (!parts) return undefined;
  const { root, meta, images, frames } = parts;
  return (
    ownAtlasOf(parts) ?? {
      images,
      frames,
      tags: placeTags(meta.frameTags, frames),
      lists: readLists(root),
      related: meta.related_multi_packs,
      isByAdobe: ADOBE.test(meta.app),
    }
  );
}

/** Undefined unless Sidecade wrote it. It needs much less code than reading any program's. */
export function readOwnJsonAtlas(text: string): AtlasContents | undefined {
  const parts = readParts(text);
  return parts && ownAtlasOf(parts);
}

interface Parts {
  readonly root: JsonObject;
  readonly meta: InferOutput<typeof metaSchema>;
  readonly images: AtlasContents['images'];
  readonly frames: Frame[];
}

function readParts(text: string): Parts | undefined {
  const root = parseIfAtlas(text);
  if (!root) return undefined;
  const meta = check(metaSchema, root.meta ?? {}, () => 'meta');
  const pages = pagesOf(root);
  const images = pages.map(
    (page, i) => check(pageSchema, page, () => `Texture ${i}`).image || meta.image,
  );
  const frames = pages.flatMap((each, page) =>
    entriesOf(each).map(([key, entry], index) => readFrame(entry, key, index, page)),
  );
  return { root, meta, images, frames };
}

function ownAtlasOf({ meta, images, frames }: Parts): AtlasContents | undefined {
  if (!meta.sidecade) return undefined;
  const tags = expandTags(meta.frameTags, frames.length);
  const { notes: frameExtras, isPacked, ...settings } = meta.sidecade;
  return { images, own: true, ...settings, ...restoreFrames(frames, tags, frameExtras, isPacked) };
}

function parseIfAtlas(text: string): JsonObject | undefined {
  const hasFrame = text.includes('"frames"') && text.search(FRAME) >= 0;
  if (!hasFrame && text.length > 65536) return undefined;
  const limit = text.includes('"sidecade"') ? ATLAS_LIMITS.entries : LIMITS.frames;
  const frameCount = checkMatchCount(text, FRAME, limit);

  const { value: root, problem } =
    parseQuickly(text, frameCount) ?? parseJson(text, ['frames', 'animations']);
  if (!isObject(root)) return undefined;
  if (problem) {
    const beginsLikeOne = Object.keys(root).every((key) => TOP_LEVEL_KEYS.includes(key));
    if (hasFrame || (problem.isCutShort && beginsLikeOne)) {
      throw new Error(problem.message);
    }
    return undefined;
  }
  const isFrame = ([, entry]: Entry): boolean => isObject(entry) && isObject(entry.frame);
  const namesImage = isObject(root.meta) && 'image' in root.meta && 'frames' in root;
  return namesImage || pagesOf(root).some((page) => entriesOf(page).some(isFrame))
    ? root
    : undefined;
}

/** `JSON.parse` is much faster, but it reorders numeric keys and drops repeated ones. */
function parseQuickly(text: string, frameCount: number): ParsedJson | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isObject(value)) return { value };
  const frames = pagesOf(value).flatMap(entriesOf);
  const mayBeSorted = [...frames, ...membersOf(value.animations)].some(([key]) =>
    /^\d+$/.test(key ?? ''),
  );
  return frames.length === frameCount && !mayBeSorted ? { value } : undefined;
}

type Entry = readonly [key: string | undefined, value: unknown];

function pagesOf(root: JsonObject): unknown[] {
  return Array.isArray(root.textures) && !('frames' in root) ? root.textures : [root];
}

function entriesOf(page: unknown): Entry[] {
  const frames = isObject(page) ? page.frames : undefined;
  return Array.isArray(frames) ? frames.map((entry) => [undefined, entry]) : membersOf(frames);
}

function readFrame(value: unknown, key: string | undefined, index: number, page: number): Frame {
  const filename = isObject(value) && typeof value.filename === 'string' ? value.filename : key;
  const entry = check(frameSchema, value, () => frameLabel(filename, index));
  const { x, y, w, h } = entry.frame;
  const upright = { width: w, height: h };
  const trim = entry.spriteSourceSize ?? { x: 0, y: 0 };
  const source =
    entry.sourceSize && entry.sourceSize.w > 0 && entry.sourceSize.h > 0
      ? entry.sourceSize
      : { w, h };
  const pivot = entry.anchor ?? entry.pivot;

  // Aseprite's inner padding surrounds the picture evenly, inside its rectangle.
  const spare = w - (trim.w ?? w);
  const padding = spare > 0 && spare === h - (trim.h ?? h) ? spare / 2 : 0;
  return unpackFrame({
    name: key ?? entry.filename ?? undefined,
    page,
    stored: { x, y, ...(entry.rotated ? turned(upright) : upright) },
    rotation: entry.rotated ? 90 : undefined,
    full: { width: source.w, height: source.h },
    offset: { x: trim.x - padding, y: trim.y - padding },
    pivot: pivot ? { x: pivot.x * source.w, y: pivot.y * source.h } : undefined,
    duration: entry.duration ?? undefined,
  });
}

function readLists({ animations }: JsonObject): AtlasContents['lists'] {
  // Some games store their own kind of data under this key, which is skipped.
  return membersOf(animations)
    .filter(([, list]) => Array.isArray(list) && !list.some(isObject))
    .map(([name, list]) => ({
      name,
      frames: check(listSchema, list, () => `Animation ${quote(name)}`),
    }));
}
