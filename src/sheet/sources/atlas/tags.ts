import type { Animation } from '../../../domain/sprite/Sheet';
import { ATLAS_LIMITS, checkLimit } from './atlas';
import type { Tag } from './jsonSchemas';

export interface RepeatedTag extends Tag {
  /** How many passes it makes; each way of a ping-pong is one. Without a number, it is a loop. */
  readonly repeat?: number;
}

/** Aseprite's tags as lists of frames. A range past the last frame is shortened. */
export function expandTags(tags: readonly RepeatedTag[], frameCount: number): Animation[] {
  let steps = 0;
  return tags.map(({ name, from, to, direction, repeat = 0 }) => {
    const first = Math.max(Math.min(from, to), 0);
    const last = Math.min(Math.max(from, to), frameCount - 1);
    const frames = Array.from({ length: Math.max(last - first + 1, 0) }, (_, i) => first + i);
    checkLimit((steps += frames.length * (repeat || 1)), ATLAS_LIMITS.steps, 'animation steps');
    if (/reverse/i.test(direction)) frames.reverse();
    const turns = /ping.?pong/i.test(direction);
    if (repeat === 0) {
      return { name, frames: frames.concat(turns ? frames.slice(1, -1).reverse() : []) };
    }
    const pass = (at: number): number[] =>
      turns && at > 0 ? (at % 2 ? frames.toReversed() : frames).slice(1) : frames;
    const passes = Array.from({ length: frames.length && repeat }, (_, at) => pass(at));
    return { name, frames: passes.flat() };
  });
}
