import { languageOf } from '../read/syntax/languages';

/** How much is done for one source file. What lies nearest to it comes first. */
export const SEARCH_LIMITS = {
  /** Of a source file. */
  characters: 2_000_000,
  /** A file whose lines are longer than this on average is minified. */
  lineLength: 2000,
  folders: 2000,
  /** Other source files that are read for their loads, and the bytes of each. */
  sources: 500,
  sourceBytes: 200_000,
  /** For an image: the source files that are scanned for its name, and those then read. */
  sourcesAroundImage: 1000,
  sourcesOfImage: 30,
  /** What is tried by fit. */
  rectangles: 600,
  images: 400,
  imagesIfDoubtful: 60,
  bytes: 48 * 2 ** 20,
  pixels: 64 * 2 ** 20,
  pixelsOfImage: 4096 * 4096,
} as const;

/** Whether a text is too large to read, or was written by a minifier. */
export function isBeyondLimits(text: string, fileName: string): boolean {
  if (text.length > SEARCH_LIMITS.characters) return true;
  // A scene keeps its tile map on one long line.
  if (languageOf(fileName) === 'godot') return false;
  // An atlas on one line is short, and still worth reading.
  if (text.length < 10 * SEARCH_LIMITS.lineLength) return false;
  let at = 0;
  for (let lines = 1; lines * SEARCH_LIMITS.lineLength < text.length; lines++) {
    at = text.indexOf('\n', at) + 1;
    if (at === 0) return true;
  }
  return false;
}
