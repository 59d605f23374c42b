import { area, type Rectangle } from '../../domain/geometry';
import type { Frame } from '../../domain/sprite/Sheet';
import type { FoundFrame } from '../FoundSheet';
import { Hash } from '../Hash';
import { LIMITS } from '../limits';
import { uprightSteps, wordsOf, type Pixels } from '../pixels';

/** Thousands of large frames that overlap would take hours, so later ones go without a hash. */
const MOST_HASHED_PIXELS = 4 * LIMITS.pixels;

/** Gives every fully transparent pixel the value 0, since encoders keep or drop its colour at will. */
export function zeroTransparent(pixels: Pixels): void {
  const words = wordsOf(pixels);
  for (let at = 0; at < words.length; at++) if (words[at]! >>> 24 === 0) words[at] = 0;
}

/** See `FoundSheet.fingerprint`. */
export function fingerprintOf(pages: readonly Pixels[]): string {
  const hash = new Hash();
  for (const page of pages) hash.addWords(wordsOf(page));
  return `${pages.map(({ width, height }) => `${width}x${height}`).join('+')}-${hash.toString()}`;
}

/** Gives each frame that has ink its `pixels`. */
export function withHashes(frames: readonly Frame[], pages: readonly Pixels[]): FoundFrame[] {
  const hashes = new Map<string, string>();
  let budget = MOST_HASHED_PIXELS;
  return frames.map((frame) => {
    const { ink, page, rotation = 0 } = frame;
    if (!ink) return frame;
    const key = [page, ink.x, ink.y, ink.width, ink.height, rotation].join();
    if (!hashes.has(key) && area(ink) <= budget) {
      budget -= area(ink);
      hashes.set(key, hashUpright(pages[page]!, ink, rotation));
    }
    const pixels = hashes.get(key);
    return pixels === undefined ? frame : { ...frame, pixels };
  });
}

/** A sprite keeps its hash when a packer turns it. */
function hashUpright(page: Pixels, box: Rectangle, rotation: 0 | 90 | 180 | 270): string {
  const { first, across, down } = uprightSteps(page, box, rotation);
  const [width, height] = rotation % 180 === 0 ? [box.width, box.height] : [box.height, box.width];
  const words = wordsOf(page);
  const hash = new Hash().add(width, height);
  for (let y = 0; y < height; y++) hash.addWords(words, first + y * down, width, across);
  return hash.toString();
}
