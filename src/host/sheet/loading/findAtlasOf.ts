import { LIMITS } from '../../../sheet/limits';
import { AtlasFile } from './AtlasFile';
import { decodeText } from '../decodeText';
import { ATLAS_ENDINGS, normalizeName, hasEnding, stem } from '../fileNames';
import type { SheetFolder } from './SheetFolder';

/** How much is read in search of an atlas that has another name than its image. */
const SEARCH_LIMITS = { files: 48, bytes: 8 * 1024 * 1024 };

export async function findAtlasOf(
  image: string,
  folder: SheetFolder,
): Promise<AtlasFile | undefined> {
  const sameNamed = new Set(
    ATLAS_ENDINGS.flatMap((ending) => [image + ending, stem(image) + ending]).flatMap(
      (name) => folder.find(name) ?? [],
    ),
  );
  for (const name of sameNamed) {
    if ((await folder.size(name)) > LIMITS.bytes) continue;
    const file = await AtlasFile.read(name, folder);
    if (await file?.uses(image)) return file;
  }

  const others = folder.names.filter(
    (name) => hasEnding(name, ATLAS_ENDINGS) && !sameNamed.has(name),
  );
  let budget = SEARCH_LIMITS.bytes;
  for (const name of likeliestFirst(others, image).slice(0, SEARCH_LIMITS.files)) {
    const size = await folder.size(name).catch(() => Infinity);
    if (size > budget) continue;
    budget -= size;
    const file = await readIfItUses(image, name, folder);
    if (file) return file;
  }
  return undefined;
}

async function readIfItUses(
  image: string,
  name: string,
  folder: SheetFolder,
): Promise<AtlasFile | undefined> {
  const text = await folder.read(name).then(decodeText, () => '');
  const isMentioned = mentions(text, image);
  const mayBeEscaped = /[^\w .@()-]/.test(image);
  if (!isMentioned && !mayBeEscaped) return undefined;
  try {
    const file = await AtlasFile.read(name, folder);
    return (await file?.uses(image)) ? file : undefined;
  } catch (error) {
    // Another image's damaged atlas is no reason to refuse this one.
    if (isMentioned) throw error;
    return undefined;
  }
}

/**
 * Whether the text has the file name, and not as the end of a longer one such as `superhero.png`.
 * A name garbled by another encoding counts, so that the user is told of the encoding.
 */
function mentions(text: string, name: string): boolean {
  const pattern = normalizeName(name)
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\P{ASCII}/gu, '(?:$&|\uFFFD)');
  return new RegExp(`(^|["'/\\\\])${pattern}`, 'm').test(normalizeName(text.replaceAll('\0', '')));
}

/** `hero.atlas` comes before `tiles.atlas` as the atlas of `hero2.png`. */
function likeliestFirst(names: readonly string[], image: string): string[] {
  const wanted = normalizeName(image);
  const likeness = (name: string): number => {
    let shared = 0;
    while (shared < name.length && name[shared] === wanted[shared]) shared++;
    return shared;
  };
  return names
    .map((name) => ({ name, likeness: likeness(normalizeName(name)) }))
    .sort((a, b) => b.likeness - a.likeness || (a.name < b.name ? -1 : 1))
    .map(({ name }) => name);
}
