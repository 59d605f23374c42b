import { area, type Rectangle } from '../../domain/geometry';
import { uprightSize, type Frame } from '../../domain/sprite/Sheet';
import { Hash } from '../Hash';
import { blankPixels, crop, wordsOf, type Pixels } from '../pixels';
import { drawFrame } from './drawFrame';
import { untrimmedBox } from './frameBoxes';

export interface TrimmedFrames {
  /** Each different picture once, upright and without its clear edges. */
  readonly pictures: readonly Pixels[];
  /** For each frame: which picture it shows, and where that lies from the frame's top left. */
  readonly trims: readonly { readonly picture: number; readonly box: Rectangle }[];
}

export function trimFrames(pages: readonly Pixels[], frames: readonly Frame[]): TrimmedFrames {
  const pictures: Pixels[] = [];
  const byHash = new Map<string, number>();
  const indexOf = (picture: Pixels): number => {
    const words = wordsOf(picture);
    const key = `${picture.width} ${picture.height} ${new Hash().addWords(words).toString()}`;
    const known = byHash.get(key);
    const isSame = (other: Pixels): boolean =>
      wordsOf(other).every((word, at) => word === words[at]);
    if (known !== undefined && isSame(pictures[known]!)) return known;
    byHash.set(key, pictures.length);
    return pictures.push(picture) - 1;
  };

  const trims = frames.map((frame) => {
    const upright = drawFrame(pages, frame, { x: 0, y: 0, ...uprightSize(frame) });
    const box = visibleBox(upright);
    if (area(box) > 0) return { picture: indexOf(crop(upright, box)), box };
    // Engines take a frame of no size for the whole image, so a blank one is a clear pixel.
    const pixel = { ...untrimmedBox(frame), width: 1, height: 1 };
    return { picture: indexOf(blankPixels(pixel)), box: pixel };
  });
  return { pictures, trims };
}

/** Unlike a frame's `ink`, it holds the faintest pixels too. */
function visibleBox({ width, height, data }: Pixels): Rectangle {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[4 * (y * width + x) + 3] === 0) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return { x: left, y: top, width: Math.max(right - left, 0), height: Math.max(bottom - top, 0) };
}
