import type { Rectangle } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import { LIMITS } from '../../limits';
import { ATLAS_LIMITS, checkMatchCount, quote, WHOLE_PAGE, type AtlasContents } from './atlas';
import {
  cutShort,
  lookUp,
  parseGodotResource,
  type Section,
  type Value,
} from './parseGodotResource';
import { parseLength, parseNumber } from './parseNumber';
import { toDuration, unpackFrame } from './unpackFrame';

const HEADER = /^\s*\[gd_resource\b[^\]]*\btype\s*=\s*"SpriteFrames"/;
/** Metadata outlives a save in Godot's editor, which a comment would not. */
const EXPORT_MARK = 'metadata/sidecade';
/** Frames per second, where an animation does not say. */
const DEFAULT_SPEED = '5';
/** What Godot writes for a step that shows nothing. */
const NO_TEXTURE = 'null';
const EMPTY = { x: 0, y: 0, width: 0, height: 0 };

/** Sections by how a value refers to them, such as `SubResource(1)`. */
type Resources = ReadonlyMap<string, Section>;

/** A `SpriteFrames` resource of Godot 3 or 4. */
export function readGodotAtlas(text: string): AtlasContents | undefined {
  if (!HEADER.test(text.slice(0, 4096).replace(/^;.*/gm, ''))) return undefined;
  checkMatchCount(text, /\[(sub|ext)_resource\b/g, LIMITS.frames + ATLAS_LIMITS.pages, 'resources');
  const sections = parseGodotResource(text);
  const main = sections.find(({ kind }) => kind === 'resource');
  if (!main) throw cutShort();
  const resources: Resources = new Map(sections.map((section) => [referenceTo(section), section]));
  const animations = (main.fields.get('animations')?.items ?? []).map(readAnimation);

  const used = new Set(animations.flatMap(({ textures }) => textures));
  const textures = [...resources.keys(), NO_TEXTURE].filter((texture) => used.has(texture));
  const indexes = new Map(textures.map((texture, index) => [texture, index]));
  const pages = new Map<string, number>();
  const frames = textures.map((texture) => readTexture(texture, resources, pages));
  if (frames.length > 0 && pages.size === 0) throw new Error('The resource names no image.');
  return {
    images: [...pages.keys()],
    engine: 'godot',
    isExport: main.fields.has(EXPORT_MARK),
    frames,
    tags: animations.map(({ textures: steps, ...animation }) => ({
      ...animation,
      frames: steps.map((texture) => {
        const index = indexes.get(texture);
        if (index !== undefined) return index;
        throw new Error(`Animation ${quote(animation.name)}: ${quote(texture)} is not declared.`);
      }),
    })),
  };
}

function readAnimation(animation: Value): {
  name: string;
  textures: string[];
  durations?: number[];
} {
  const name = lookUp(animation, 'name')?.text ?? '';
  const label = `Animation ${quote(name)}`;
  const speed = parseLength(lookUp(animation, 'speed')?.text ?? DEFAULT_SPEED, `${label}: speed`);
  const steps = lookUp(animation, 'frames')?.items ?? [];
  // In Godot 3 a step is just a texture. In Godot 4 it also says for how many beats it shows.
  const textures = steps.map((step) => referenceIn(lookUp(step, 'texture') ?? step));
  if (speed === 0) return { name, textures };
  const durations = steps.map((step) => {
    const beats = parseLength(lookUp(step, 'duration')?.text ?? '1', `${label}: duration`);
    return toDuration((1000 * beats) / speed);
  });
  return { name, textures, durations };
}

/** Adds the texture's image to `pages` if it is new. */
function readTexture(texture: string, resources: Resources, pages: Map<string, number>): Frame {
  const frame = { name: undefined, page: 0, stored: EMPTY, rotation: undefined };
  const section = resources.get(texture);
  if (!section) return unpackFrame(frame);

  const { fields } = section;
  const label = `Texture ${quote(fields.get('id')?.text ?? '')}`;
  const atlas = fields.get('atlas');
  // An AtlasTexture without an atlas draws nothing.
  if (!atlas && fields.get('type')?.text === 'AtlasTexture' && !fields.has('path')) {
    return unpackFrame(frame);
  }
  const path = (atlas ? resources.get(referenceIn(atlas)) : section)?.fields.get('path')?.text;
  if (path === undefined) throw new Error(`${label} is not an image file, or a region of one.`);
  const page = pages.get(path) ?? pages.size;
  pages.set(path, page);

  const region = readRectangle(fields.get('region'), `${label}: region`);
  const margin = readRectangle(fields.get('margin'), `${label}: margin`);
  if (region.width < 0 || region.height < 0) throw new Error(`${label}: its size is negative.`);
  // Godot takes a region without a size as the whole image.
  if (region.width === 0 && region.height === 0) return { ...WHOLE_PAGE, page };
  const full = { width: region.width + margin.width, height: region.height + margin.height };
  // Godot centres each texture on its node.
  const pivot = { x: full.width / 2, y: full.height / 2 };
  return unpackFrame({ ...frame, page, stored: region, full, offset: margin, pivot });
}

function readRectangle(value: Value | undefined, what: string): Rectangle {
  if (!value) return EMPTY;
  const number = (at: number): number => parseNumber(value.items[at]?.text, what);
  if (value.items.length !== 4) throw new Error(`${what} should be 4 numbers.`);
  return { x: number(0), y: number(1), width: number(2), height: number(3) };
}

function referenceTo({ kind, fields }: Section): string {
  const call = { ext_resource: 'ExtResource', sub_resource: 'SubResource' }[kind] ?? kind;
  return `${call}(${fields.get('id')?.text ?? ''})`;
}

function referenceIn({ text, items: [id] }: Value): string {
  return id ? `${text}(${id.text})` : text;
}
