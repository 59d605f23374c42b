import type { XmlElement } from '@rgrove/parse-xml';
import type { Frame } from '../../../domain/sprite/Sheet';
import { ATLAS_LIMITS, checkMatchCount, frameLabel, quote, type AtlasContents } from './atlas';
import { parseLength, parseNumber } from './parseNumber';
import { toDuration, unpackFrame } from './unpackFrame';
import { childrenOf, parseXmlRoot } from './xml';

/** The XML of MonoGame's 2D tutorial. */
export function readMonoGameAtlas(text: string): AtlasContents | undefined {
  if (!text.includes('<TextureAtlas') || !text.includes('<Regions')) return undefined;
  checkMatchCount(text, /<Region\b/g);
  checkMatchCount(text, /<Frame\b/g, ATLAS_LIMITS.steps, 'animation steps');
  const root = parseXmlRoot(text, 'TextureAtlas');
  const [regions] = childrenOf(root, 'Regions');
  if (!regions) return undefined;

  const frames = childrenOf(regions, 'Region').map(readRegion);
  const known = new Set(frames.map(({ name }) => name));
  const animations = childrenOf(childrenOf(root, 'Animations')[0], 'Animation');
  return {
    images: [childrenOf(root, 'Texture')[0]?.text.trim() ?? ''],
    engine: 'monoGame',
    frames,
    lists: animations.map((animation) => {
      const { name = '', delay = '0' } = animation.attributes;
      const label = `Animation ${quote(name)}`;
      const steps = childrenOf(animation, 'Frame').map(({ attributes }) => attributes.region ?? '');
      const unknown = steps.find((region) => !known.has(region));
      if (unknown !== undefined) throw new Error(`${label}: no region is named ${quote(unknown)}.`);
      const duration = parseLength(delay, `${label}: delay`);
      return { name, frames: steps, duration: duration > 0 ? toDuration(duration) : undefined };
    }),
  };
}

function readRegion({ attributes }: XmlElement, index: number): Frame {
  // The tutorial's loader takes a missing position as 0.
  const { name, x = '0', y = '0', width, height } = attributes;
  const label = frameLabel(name, index);
  const stored = {
    x: parseNumber(x, `${label}: x`),
    y: parseNumber(y, `${label}: y`),
    width: parseLength(width, `${label}: width`),
    height: parseLength(height, `${label}: height`),
  };
  return unpackFrame({ name, page: 0, stored, rotation: undefined });
}
