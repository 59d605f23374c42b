export const IMAGE_EXTENSIONS = ['.png', '.webp', '.gif', '.jpg', '.jpeg', '.bmp', '.apng'];

export const ASEPRITE_EXTENSIONS = ['.aseprite', '.ase'];
export const ART_EXTENSIONS = [...IMAGE_EXTENSIONS, ...ASEPRITE_EXTENSIONS];

/** What follows an image's stem in the name of its atlas, in order of preference. */
export const ATLAS_ENDINGS = [
  '.sidecade.json',
  '.json',
  '.aseprite.json',
  '.ase.json',
  '.xml',
  '.atlas',
  '.pack',
  '.atlas.txt',
  '.plist',
  '.tres',
];

/** Makes names equal that differ only in case, or in how an accent is encoded. */
export function normalizeName(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

export function hasEnding(name: string, endings: readonly string[]): boolean {
  return endings.some((ending) => normalizeName(name).endsWith(ending));
}

/** The last part of a POSIX or Windows path. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** What comes before the last part of a path, with its slash. */
export function folderName(path: string): string {
  return path.slice(0, path.length - baseName(path).length);
}

export function stem(name: string): string {
  return name.replace(/\.[^.]*$/, '');
}

export function haveSameStem(a: string, b: string): boolean {
  return normalizeName(stem(baseName(a))) === normalizeName(stem(baseName(b)));
}

/** `hero`, for `hero.json`, `hero.aseprite.json` or `hero.atlas.txt`. */
export function atlasStem(name: string): string {
  return stem(name).replace(/\.(sidecade|aseprite|ase|atlas)$/i, '');
}

export function isUrl(path: string): boolean {
  return /^([a-z][a-z\d+.-]+:\/\/|\/\/|data:|blob:|file:)/i.test(path);
}

/** The path with forward slashes, if it leads down into a subfolder and nowhere else. */
export function subfolderPath(path: string): string | undefined {
  const parts = path.split(/[/\\]/).filter((part) => part !== '.');
  const isPlain = parts.every((part) => !/^[. ]*$|:/.test(part));
  return parts.length > 1 && isPlain ? parts.join('/') : undefined;
}

/** Puts `page-2` before `page-10`. */
export function compareNames(a: string, b: string): number {
  return stem(a).localeCompare(stem(b), 'en', { numeric: true });
}
