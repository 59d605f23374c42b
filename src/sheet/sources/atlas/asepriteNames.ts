import type { Tag } from './jsonSchemas';

/** A frame's name in Aseprite's default format: `{title} ({layer}) #{tag} {frame}.{extension}`. */
export interface AsepriteName {
  readonly title: string;
  readonly layer?: string;
  readonly tag?: string;
  /** Left out where the file, or the tag, has a single frame. */
  readonly number?: number;
}

const EXTENSION = /\.[a-z]\w*$/i;
const NUMBER = / (\d+)$/;
const LAYER = / \(((?:[^()]|\([^()]*\))*)\)$/;
/** Real names are far shorter, and this keeps the search for their parts quick. */
const LONGEST_NAME = 1000;

/** Undefined if the name has another format. */
export function parseAsepriteName(name: string, tags: readonly Tag[]): AsepriteName | undefined {
  if (name.length > LONGEST_NAME || !EXTENSION.test(name)) return undefined;
  const whole = name.replace(EXTENSION, '');
  const digits = NUMBER.exec(whole)?.[1];
  if (digits === undefined) return splitParts(whole, tags);

  const number = Number(digits);
  const numbered = splitParts(whole.replace(NUMBER, ''), tags);
  // `hero #attack 2` may be the only frame of the tag `attack 2`.
  const single = splitParts(whole, tags);
  const isSingle =
    tagsNamedBy(single, tags).some(({ from, to }) => from === to) &&
    !tagsNamedBy(numbered, tags).some(({ from, to }) => to - from >= number);
  if (isSingle) return single;
  return digits === String(number) ? { ...numbered, number } : undefined;
}

/** The tags that a name may mean. An export can put the title before each tag's name. */
export function tagsNamedBy({ title, tag }: AsepriteName, tags: readonly Tag[]): Tag[] {
  if (!tag) return [];
  const exact = tags.filter(({ name }) => name === tag);
  if (exact.length > 0) return exact;
  return tags.filter(({ name }) => name.startsWith(title) && name.endsWith(tag));
}

/** A title or a layer can hold ` #` too, so the tag must be one of the list, if there is a list. */
function splitParts(text: string, tags: readonly Tag[]): AsepriteName {
  for (const { index } of [...text.matchAll(/ #/g)].slice(0, 4)) {
    const parts = { ...splitLayer(text.slice(0, index)), tag: text.slice(index + 2) };
    if (tags.length === 0 || tagsNamedBy(parts, tags).length > 0) return parts;
  }
  return splitLayer(text);
}

function splitLayer(text: string): AsepriteName {
  return { title: text.replace(LAYER, ''), layer: LAYER.exec(text)?.[1] };
}
