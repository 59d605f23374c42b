import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import type { Point } from '../../../domain/geometry';
import type { Frame } from '../../../domain/sprite/Sheet';
import { splitName } from './animations';
import { checkMatchCount, frameLabel, type AtlasContents } from './atlas';
import { parseLength, parseNumber } from './parseNumber';
import { unpackFrame } from './unpackFrame';

const COMMENT_OR_DECLARATION = /<!--.*?(-->|$)|<!-?$|<\?.*?(\?>|$)|<!DOCTYPE[^<>[]*>/gs;
const BARE_AMPERSAND = /&(?!(amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;
const ROOT = '<TextureAtlas';

/** Starling XML, also called Sparrow. */
export function readStarlingAtlas(text: string): AtlasContents | undefined {
  checkMatchCount(text.includes(ROOT) ? text : '', /<SubTexture\b/g);
  // Exporters misplace comments and leave "&" unescaped. Line breaks stay, for the messages.
  const xml = text.replace(COMMENT_OR_DECLARATION, (found) => found.replace(/[^\n]+/g, ''));
  if (!ROOT.startsWith(xml.trim().slice(0, ROOT.length))) return undefined;
  const root = parse(xml.replace(BARE_AMPERSAND, '&amp;'));

  const children = root.children.filter((child) => child instanceof XmlElement);
  const textures = children.filter(({ name }) => name === 'SubTexture');
  if (textures.length === 0 && children.length > 0) return undefined;
  const pivots = new Map<string, Point>();
  return {
    images: [root.attributes.imagePath ?? ''],
    frames: textures.map(({ attributes }, index) => readFrame(attributes, index, pivots)),
  };
}

function parse(xml: string): XmlElement {
  try {
    return parseXml(xml).root!;
  } catch (cause) {
    if (!(cause instanceof XmlError)) throw new Error('The XML is nested too deeply.', { cause });
    const fault = /<\/TextureAtlas\s*>/.test(xml) ? 'damaged' : 'cut short';
    throw new Error(`The XML is ${fault}: ${cause.message.split('\n', 1)[0]!.slice(-160)}.`, {
      cause,
    });
  }
}

function readFrame(
  attributes: Partial<Record<string, string>>,
  index: number,
  pivots: Map<string, Point>,
): Frame {
  const { name } = attributes;
  const label = frameLabel(name, index);
  const length = (key: string): number => parseLength(attributes[key], `${label}: ${key}`);
  const number = (key: string): number => parseNumber(attributes[key], `${label}: ${key}`);
  const optional = (key: string): number => (attributes[key] ? number(key) : 0);

  // Adobe Animate gives a pivot on an animation's first frame only.
  const { stem } = splitName(name ?? '');
  if (attributes.pivotX || attributes.pivotY) {
    pivots.set(stem, { x: optional('pivotX'), y: optional('pivotY') });
  }
  const full = { width: optional('frameWidth'), height: optional('frameHeight') };
  return unpackFrame({
    name,
    page: 0,
    stored: { x: number('x'), y: number('y'), width: length('width'), height: length('height') },
    rotation: /^(true|1)$/i.test(attributes.rotated?.trim() ?? '') ? 90 : undefined,
    full: full.width > 0 && full.height > 0 ? full : undefined,
    offset: { x: -optional('frameX'), y: -optional('frameY') },
    pivot: pivots.get(stem),
  });
}
