import type { Point } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import { checkMatchCount, frameLabel, type AtlasContents } from './atlas';
import { ADOBE, splitNames } from './frameNames';
import { parseLength, parseNumber } from './parseNumber';
import { isAbsurd, unpackFrame } from './unpackFrame';
import { childrenOf, parseXmlRoot } from './xml';

/** Starling XML, also called Sparrow. */
export function readStarlingAtlas(text: string): AtlasContents | undefined {
  checkMatchCount(text.includes('<TextureAtlas') ? text : '', /<SubTexture\b/g);
  const root = parseXmlRoot(text, 'TextureAtlas');
  const textures = childrenOf(root, 'SubTexture').map(({ attributes }) => attributes);
  if (!root || (textures.length === 0 && childrenOf(root).length > 0)) return undefined;

  const isByAdobe = ADOBE.test(text);
  const names = splitNames(
    textures.map(({ name }) => name ?? ''),
    isByAdobe,
  );
  const pivots = new Map<string, Point>();
  return {
    images: [root.attributes.imagePath ?? ''],
    frames: textures.map((each, index) => readFrame(each, index, names[index]!.stem, pivots)),
    isByAdobe,
  };
}

function readFrame(
  attributes: Partial<Record<string, string>>,
  index: number,
  animation: string,
  pivots: Map<string, Point>,
): Frame {
  const { name } = attributes;
  const label = frameLabel(name, index);
  // The first version of the format has `w` and `h`.
  const length = (key: string): number =>
    parseLength(attributes[key] ?? attributes[key.charAt(0)], `${label}: ${key}`);
  const number = (key: string, largest?: number): number =>
    parseNumber(attributes[key], `${label}: ${key}`, largest);
  const optional = (key: string): number => (attributes[key] ? number(key, Number.MAX_VALUE) : 0);

  const stored = {
    x: number('x'),
    y: number('y'),
    width: length('width'),
    height: length('height'),
  };
  // Adobe Animate gives a pivot on an animation's first frame only.
  const pivot = { x: optional('pivotX'), y: optional('pivotY') };
  if ((attributes.pivotX || attributes.pivotY) && !isAbsurd([pivot.x, pivot.y], stored)) {
    pivots.set(animation, pivot);
  }
  const full = { width: optional('frameWidth'), height: optional('frameHeight') };
  return unpackFrame({
    name,
    page: 0,
    stored,
    rotation: /^(true|1)$/i.test(attributes.rotated?.trim() ?? '') ? 90 : undefined,
    full: full.width > 0 && full.height > 0 ? full : undefined,
    offset: { x: -optional('frameX'), y: -optional('frameY') },
    pivot: pivots.get(animation),
  });
}
