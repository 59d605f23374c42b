import type { Animation } from '../../../domain/sprite/Sheet';
import { ATLAS_LIMITS, checkLimit } from './atlas';
import type { Tag } from './jsonSchemas';

/** Aseprite's tags as lists of frames. A range past the last frame is shortened. */
export function expandTags(tags: readonly Tag[], frameCount: number): Animation[] {
  let steps = 0;
  return tags.map(({ name, from, to, direction }) => {
    const first = Math.max(Math.min(from, to), 0);
    const last = Math.min(Math.max(from, to), frameCount - 1);
    const frames = Array.from({ length: Math.max(last - first + 1, 0) }, (_, i) => first + i);
    checkLimit((steps += frames.length), ATLAS_LIMITS.steps, 'animation steps');
    if (/reverse/i.test(direction)) frames.reverse();
    const wayBack = /ping.?pong/i.test(direction) ? frames.slice(1, -1).reverse() : [];
    return { name, frames: frames.concat(wayBack) };
  });
}
