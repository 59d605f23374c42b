import { ASEPRITE, fileNameOf, folderOf, IMAGE } from './paths';
import type { Project } from './Project';

export interface PathMatch {
  /** Those that are equally near. */
  readonly images: readonly string[];
  /** Only the end of the file's name matches, so it may be another image. */
  readonly isLoose?: boolean;
}

/** The images that a path in the code may mean. `from` is the folder of the file that has it. */
export async function matchPath(
  project: Project,
  written: string,
  from = project.folder,
): Promise<PathMatch> {
  const path = plain(written)
    .replace(/[?#][^/]*$/, (end) => (IMAGE.test(end) ? end : ''))
    .replaceAll('%20', ' ')
    .replace(/\\+/g, '/');
  const parts = path
    .replace(/^\w+:/, '')
    .split('/')
    .filter((part) => part && part !== '.');
  const start = path.startsWith('res:') ? await project.root() : from;
  const exact = await follow(project, start, parts, written);
  if (exact.length > 0) return { images: exact };

  const near = await project.neighbours();
  const images = ASEPRITE.test(path) ? near.asepriteFiles : near.images;
  const endingIn = (end: string): string[] => {
    const found = images.filter((image) => endsIn(image.path, end));
    return found.filter(({ distance }) => distance === found[0]!.distance).map(({ path }) => path);
  };
  const whole = endingIn(`/${parts.filter((part) => part !== '..').join('/')}`);
  if (whole.length > 0) return { images: whole };
  const named = endingIn(`/${fileNameOf(path)}`);
  return { images: named.length > 0 ? named : endingIn(fileNameOf(path)), isLoose: true };
}

/** Folder by folder, since a path that works on Windows may be in another case. */
async function follow(
  { cache }: Project,
  folder: string,
  parts: readonly string[],
  written: string,
): Promise<string[]> {
  let found = [folder];
  for (const [at, part] of parts.entries()) {
    const [current] = found;
    if (current === undefined) break;
    if (part === '..') {
      found = [folderOf(current)];
      continue;
    }
    const names = (await cache.list(current))
      .filter(({ name, isFolder }) =>
        at < parts.length - 1
          ? isFolder && plain(name) === part
          : !isFolder && endsIn(`/${name}`, `/${part}`),
      )
      .map(({ name }) => name);
    const asWritten = names.filter((name) => written.includes(name));
    found = (asWritten.length > 0 ? asWritten : names).map((name) => `${current}/${name}`);
  }
  return found.filter((path) => IMAGE.test(path) || ASEPRITE.test(path));
}

function endsIn(path: string, end: string): boolean {
  const whole = plain(path);
  return whole.endsWith(end) || whole.replace(IMAGE, '').endsWith(end);
}

function plain(path: string): string {
  return path.normalize('NFC').toLowerCase();
}
