// Godot and MonoGame name images from the root of a project, so an atlas and its images can lie in
// different folders. Every path here is relative to the folder of the opened file.

import type { Atlas } from '../../../sheet/sources/atlas/atlas';
import { hasEnding, IMAGE_EXTENSIONS, normalizeName } from '../fileNames';
import type { SheetFolder } from './SheetFolder';

const GODOT_SCHEME = 'res://';
/** How far up a Godot project's root is looked for, and how far up any other root may be. */
const LEVELS = { godot: 16, guessed: 4 };
/** How many folders of a project are listed in search of an image's atlas. */
const MOST_FOLDERS = 48;
const NOT_SEARCHED = /^(\..*|addons|bin|obj|node_modules)\/$/;

/** The image that the atlas in the folder `from` means by this path. */
export async function findInProject(
  path: string,
  engine: NonNullable<Atlas['engine']>,
  from: string,
  folder: SheetFolder,
): Promise<string | undefined> {
  const inner = path.replace(GODOT_SCHEME, '').replaceAll('\\', '/');
  // MonoGame's content paths have no extension.
  const files = [inner, ...IMAGE_EXTENSIONS.map((extension) => inner + extension)].filter((file) =>
    hasEnding(file, IMAGE_EXTENSIONS),
  );
  const root = engine === 'godot' ? await findGodotRoot(from, folder) : undefined;
  const roots = root === undefined ? foldersUpFrom(from, LEVELS.guessed) : [root];
  const isRelative = engine === 'godot' && !path.startsWith(GODOT_SCHEME);
  for (const start of isRelative ? [from] : roots) {
    for (const file of files) {
      if (!folder.holds(roots.at(-1) ?? from, start + file)) continue;
      const found = await folder.findAt(start + file);
      if (found) return found;
    }
  }
  return undefined;
}

/** Files in the other folders of a project that may be atlases, those of nearby folders first. */
export async function listAtlasesInProject(folder: SheetFolder): Promise<string[]> {
  const godotRoot = await findGodotRoot('', folder);
  const root = godotRoot ?? findContentRoot(folder);
  if (root === undefined) return [];
  const ending = godotRoot === undefined ? '.xml' : '.tres';

  const files: string[] = [];
  // The set grows while it is gone through, and takes no folder twice.
  const folders = new Set(foldersUpFrom('', root.split('/').length));
  let listed = 0;
  for (const each of folders) {
    if (++listed > MOST_FOLDERS) break;
    for (const name of await folder.list(each)) {
      if (!name.endsWith('/')) {
        if (each !== '' && hasEnding(name, [ending])) files.push(each + name);
      } else if (!NOT_SEARCHED.test(name)) {
        folders.add(folder.shorten(each + name) ?? '');
      }
    }
  }
  return files;
}

async function findGodotRoot(from: string, folder: SheetFolder): Promise<string | undefined> {
  for (const each of foldersUpFrom(from, LEVELS.godot)) {
    if (await folder.has(`${each}project.godot`)) return each;
  }
  return undefined;
}

/** MonoGame keeps its assets in a folder named `Content`. */
function findContentRoot({ ownPath }: SheetFolder): string | undefined {
  const level = ownPath.map(normalizeName).reverse().indexOf('content');
  return foldersUpFrom('', LEVELS.guessed)[level];
}

/** The folder itself, then the one that holds it, and so on. */
function foldersUpFrom(from: string, count: number): string[] {
  return Array.from({ length: count }, (_, level) => from + '../'.repeat(level));
}
