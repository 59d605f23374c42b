import { LIMITS } from '../../../sheet/limits';
import { BINARY_PLIST } from '../../../sheet/sources/atlas/readPlistAtlas';
import { AtlasFile } from './AtlasFile';
import { decodeText } from '../decodeText';
import { listAtlasesInProject } from './engineProjects';
import {
  ATLAS_ENDINGS,
  baseName,
  normalizeName,
  hasEnding,
  haveSameStem,
  stem,
} from '../fileNames';
import type { SheetFolder } from './SheetFolder';

/** How much is read in search of an atlas that has another name than its image. */
const SEARCH_LIMITS = { files: 48, bytes: 8 * 1024 * 1024 };

/** Its `meta`, or a frame as Save Atlas lays it out, since a half-written file has no `meta`. */
const OWN_MARK = /"app"\s*:\s*"Sidecade"|^ {4}\{"filename":"\d+","frame":\{/m;

export interface ReadOptions {
  /** Whether an image takes an atlas that Save Atlas wrote before sheets had corrections files. */
  readonly takesOldSavedAtlas: boolean;
  readonly ignoresAtlas?: boolean;
}

export async function findAtlasOf(
  image: string,
  folder: SheetFolder,
  options: ReadOptions,
): Promise<AtlasFile | undefined> {
  const sameNamed = new Set(
    ATLAS_ENDINGS.flatMap((ending) => [image + ending, stem(image) + ending]).flatMap(
      (name) => folder.find(name) ?? [],
    ),
  );
  for (const name of sameNamed) {
    if ((await folder.size(name)) > LIMITS.bytes) continue;
    const file = await readIfItUses(image, name, folder, options);
    if (file) return file;
  }

  const others = folder.names.filter(
    (name) => hasEnding(name, ATLAS_ENDINGS) && !sameNamed.has(name),
  );
  return (
    (await search(others, image, folder, options)) ??
    search(await listAtlasesInProject(folder), image, folder, options)
  );
}

async function search(
  names: readonly string[],
  image: string,
  folder: SheetFolder,
  options: ReadOptions,
): Promise<AtlasFile | undefined> {
  const mayFit = (name: string): boolean =>
    !hasEnding(name, ['.tres']) || haveSameStem(name, image);
  let budget = SEARCH_LIMITS.bytes;
  for (const name of likeliestFirst(names.filter(mayFit), image).slice(0, SEARCH_LIMITS.files)) {
    const size = await folder.size(name).catch(() => Infinity);
    if (size > budget) continue;
    budget -= size;
    const file = await readIfItNames(image, name, folder, options);
    if (file) return file;
  }
  return undefined;
}

async function readIfItUses(
  image: string,
  name: string,
  folder: SheetFolder,
  { takesOldSavedAtlas }: ReadOptions,
): Promise<AtlasFile | undefined> {
  const file = await AtlasFile.read(name, folder).catch(async (error: unknown) => {
    // An export can be written again, so a damaged one does not keep its image from opening.
    const text = await textOf(name, folder);
    if (hasEnding(name, ['.sidecade.json']) || OWN_MARK.test(text)) return;
    // Nor does a Godot resource or a binary property list, which may hold much else.
    if (hasEnding(name, ['.tres']) || BINARY_PLIST.test(text)) return;
    throw error;
  });
  if (!file) return undefined;
  // An export never decides what the document that it came from holds.
  const { own, exportOf } = file.atlas;
  if (exportOf ? !file.isCopy(image) : own && !takesOldSavedAtlas) return undefined;
  if (!file.speaksFor(image)) return undefined;
  return (await file.uses(image)) ? file : undefined;
}

async function readIfItNames(
  image: string,
  name: string,
  folder: SheetFolder,
  options: ReadOptions,
): Promise<AtlasFile | undefined> {
  const isMentioned = mentions(await textOf(name, folder), image);
  const mayBeEscaped = /[^\w .@()-]/.test(image);
  if (!isMentioned && !mayBeEscaped) return undefined;
  // Many resources of a project name an image, and most of them are not its atlas.
  const isSurelyMeant = isMentioned && !name.includes('/');
  try {
    return await readIfItUses(image, name, folder, options);
  } catch (error) {
    // Another image's damaged atlas is no reason to refuse this one.
    if (isSurelyMeant) throw error;
    return undefined;
  }
}

function textOf(name: string, folder: SheetFolder): Promise<string> {
  return folder.read(name).then(decodeText, () => '');
}

/**
 * Whether the text has the file name, and not as the end of a longer one such as `superhero.png`.
 * A name garbled by another encoding counts, so that the user is told of the encoding.
 */
function mentions(text: string, name: string): boolean {
  const asPath = `(^|["'/\\\\]|<string>)${patternOf(name)}`;
  // MonoGame leaves out the extension.
  const asContent = `[>/\\\\\\s]${patternOf(stem(name))}(\\.\\w+)?\\s*</texture>`;
  return new RegExp(`${asPath}|${asContent}`, 'm').test(normalizeName(text.replaceAll('\0', '')));
}

function patternOf(name: string): string {
  return normalizeName(name)
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/\P{ASCII}/gu, '(?:$&|\uFFFD)');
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
    .map((name) => ({ name, likeness: likeness(normalizeName(baseName(name))) }))
    .sort((a, b) => b.likeness - a.likeness || (a.name < b.name ? -1 : 1))
    .map(({ name }) => name);
}
