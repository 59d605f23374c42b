import type { XmlElement } from '@rgrove/parse-xml';
import type { Frame } from '../../../domain/sprite/Sheet';
import { LIMITS } from '../../limits';
import { checkLimit, checkMatchCount, frameLabel, quote, type AtlasContents } from './atlas';
import { parseLength, parseNumber } from './parseNumber';
import { turned, unpackFrame } from './unpackFrame';
import { childrenOf, parseXmlRoot } from './xml';

type Dictionary = ReadonlyMap<string, XmlElement | undefined>;

export const BINARY_PLIST = /^bplist\d/;
const RECTANGLE_KEY = /<key>\s*(frame|textureRect|x)\s*</g;

/** A Cocos2d property list. Formats 0 to 3 say the same under different keys. */
export function readPlistAtlas(text: string): AtlasContents | undefined {
  if (BINARY_PLIST.test(text)) {
    throw new Error(
      'The property list is binary. Convert it to XML, as with plutil -convert xml1.',
    );
  }
  // A list that has no key yet may be an atlas that is still being written.
  if (!text.includes('<plist') || (text.includes('</key>') && !/<key>\s*frames\s*</.test(text))) {
    return undefined;
  }
  checkMatchCount(text, RECTANGLE_KEY);
  const root = dictionaryOf(childrenOf(parseXmlRoot(text, 'plist'))[0]);
  if (root.get('frames')?.name !== 'dict') return undefined;

  const entries = pairsOf(root.get('frames')).map(([name, value]) => ({
    name,
    fields: dictionaryOf(value),
  }));
  const aliases = entries.flatMap(({ fields }, index) =>
    childrenOf(fields.get('aliases')).map(({ text: name }) => ({ name, index })),
  );
  checkLimit(aliases.length, LIMITS.frames, 'aliases');
  const metadata = dictionaryOf(root.get('metadata'));
  // Only the real name has a suffix such as `-hd`, which the engine adds to the other one.
  const image = metadata.get('realTextureFileName') ?? metadata.get('textureFileName');
  return {
    images: [image?.text ?? ''],
    frames: entries.map(({ name, fields }, index) => readFrame(name, fields, index)),
    aliases,
  };
}

function readFrame(name: string, fields: Dictionary, index: number): Frame {
  const where = (key: string): string => `${frameLabel(name, index)}: ${key}`;
  /** The numbers of a text such as `{{0,0},{16,24}}`, under the first of the keys that is there. */
  const numbers = (count: number, ...keys: string[]): number[] | undefined => {
    const key = keys.find((each) => fields.has(each));
    if (!key) return undefined;
    const text = fields.get(key)?.text ?? '';
    const parts = text.replace(/[{}]/g, '').split(',', count + 1);
    if (parts.length !== count) {
      throw new Error(`${where(key)} should be ${count} numbers, not ${quote(text)}.`);
    }
    return parts.map((part) => parseNumber(part, where(key)));
  };
  /** Format 0 has a key for each number. */
  const separate = (...keys: string[]): number[] => keys.map((key) => numbers(1, key)?.[0] ?? NaN);

  const [x, y, ...size] =
    numbers(4, 'textureRect', 'frame') ?? separate('x', 'y', 'width', 'height');
  if ([x, y, ...size].some(Number.isNaN)) throw new Error(`${where('its rectangle')} is missing.`);
  const [width = 0, height = 0] = (numbers(2, 'spriteSize') ?? size).map((length) =>
    parseLength(String(length), where('its size')),
  );
  const [right, up] = numbers(2, 'spriteOffset', 'offset') ?? separate('offsetX', 'offsetY');
  const [fullWidth, fullHeight] =
    numbers(2, 'spriteSourceSize', 'sourceSize') ?? separate('originalWidth', 'originalHeight');
  const full = { width: Math.abs(fullWidth || width), height: Math.abs(fullHeight || height) };
  const anchor = numbers(2, 'anchor');
  const rotated = fields.get('textureRotated') ?? fields.get('rotated');
  const isRotated = rotated?.name === 'true' || /^(true|1)$/i.test(rotated?.text.trim() ?? '');

  // The offset leads from the full frame's centre to the picture's, and y grows upwards.
  return unpackFrame({
    name,
    page: 0,
    stored: { x: x!, y: y!, ...(isRotated ? turned({ width, height }) : { width, height }) },
    rotation: isRotated ? 90 : undefined,
    full,
    offset: {
      x: (full.width - width) / 2 + (right || 0),
      y: (full.height - height) / 2 - (up || 0),
    },
    pivot: anchor && { x: anchor[0]! * full.width, y: (1 - anchor[1]!) * full.height },
  });
}

function dictionaryOf(element: XmlElement | undefined): Dictionary {
  return new Map(pairsOf(element));
}

/** In a `<dict>`, each value follows its `<key>`. */
function pairsOf(element: XmlElement | undefined): [string, XmlElement | undefined][] {
  const children = childrenOf(element);
  return children.flatMap((child, at) =>
    child.name === 'key' ? [[child.text, children[at + 1]]] : [],
  );
}
