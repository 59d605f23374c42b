// The images that a text names.

import { Fields } from '../idioms/Fields';
import {
  contains,
  countBefore,
  holdsStatements,
  isSelf,
  nameOf,
  upToStatement,
  type Node,
} from '../syntax/Node';
import type { Text } from '../Text';

export const IMAGE_NAME = /tex(?!t\b|t[^u])|sheet|image|img|atlas|bitmap|gfx|tileset|sprites?$/i;
const EXTENSION = /\.(?:png|gif|jpe?g|bmp|webp|ase|aseprite)(?:\?.*)?$/i;
const MESSAGE = /: |\b(?:load(?:ing)?|open|find|missing) /i;
/** These say that their owner is the image. */
const PROPERTY = /^(?:src|source|texture|image|atlas|path|url|file)$/i;

/** The known end of the path in a string. One that `isContent` needs no extension. */
export function pathIn(string: Node, text: Text, isContent: boolean): string | undefined {
  const { parent } = string;
  if (
    string.text.length > 300 ||
    !(isContent || EXTENSION.test(string.text)) ||
    namesFrame(string, text) ||
    MESSAGE.test(string.text)
  )
    return undefined;
  const written = string.text.replace(/\?.*/, '').replace(/\\+/g, '/');
  const known = written.replace(/^.*(?:[}*]|%\w)[^/]*(?:\/|$)/, '');
  if (!known || /^[._-]\w*(?:\.\w+)?$/.test(known)) return undefined;
  const parts = isJoin(parent) ? parent!.items.slice(0, parent!.items.indexOf(string)) : [];
  const folders = parts.slice(parts.findLastIndex(({ kind }) => kind !== 'string') + 1);
  return [...folders.map((folder) => folder.text), known].join('/');
}

/** The variables and keys under which the image of that string is kept. */
export function keepersOf(path: Node, text: Text): string[] {
  // import hero from './hero.png'
  const before = path.parent!.items[countBefore(path.parent!.items, path.start) - 1];
  if (before?.text === 'from') return before.type.split(' ').slice(-1);
  const keepers: (Node | undefined)[] = [];
  for (const node of upToStatement(path)) {
    if (node.kind === 'call' && node.text === '(' && !isJoin(node))
      keepers.push(...keepersInCall(node, path));
    if (node.kind !== 'binding') continue;
    const isProperty = PROPERTY.test(nameOf(node));
    // { id: 'hero', src: 'hero.png' }
    const id = isProperty
      ? fieldsBeside(node, text).get('id', 'key', 'name', 'alias')?.items[0]
      : undefined;
    const owner = isProperty && !isSelf(node.head!.head) ? node.head!.head : undefined;
    keepers.push(id ?? owner ?? node);
    if (!isProperty || id) break;
  }
  return [...new Set(keepers.filter((each) => !isSelf(each)).map(nameOf))].filter(
    (name) => name && !/^(?:path|url|src|file)$/.test(name),
  );
}

/** `load('hero', path)`, `load(&texture, path)`, or the receiver of `texture.load(path)`. */
function keepersInCall(call: Node, path: Node): (Node | undefined)[] {
  const others = call.items.slice(0, 4).filter((item) => !contains(item, path));
  const isKey = ({ kind, text }: Node): boolean =>
    kind === 'string' || (kind === 'name' && (IMAGE_NAME.test(text) || /^[A-Z_]+$/.test(text)));
  const isStatement =
    holdsStatements(call.parent!) ||
    (call.parent!.parent?.head === call.parent && call.parent!.parent!.kind === 'block');
  if (others.length > 0 || !isStatement) return others.filter(isKey);
  return [call.head!.head ?? (call.head!.type ? call.head : undefined)];
}

/** An atlas calls its frames after the files that they were packed from. */
function namesFrame(string: Node, text: Text): boolean {
  const { parent } = string;
  if (parent?.kind !== 'binding') return false;
  return (
    parent.head === string ||
    (/^(?:name|filename|n)$/.test(nameOf(parent)) && !!fieldsBeside(parent, text).get('x', 'frame'))
  );
}

function fieldsBeside({ parent }: Node, text: Text): Fields {
  return new Fields(text, parent && !holdsStatements(parent) ? parent.items.slice(0, 16) : []);
}

/** `os.path.join('art', 'hero.png')` */
function isJoin(node: Node | undefined): boolean {
  return node?.kind === 'call' && /^(?:join|combine)$/i.test(nameOf(node));
}
