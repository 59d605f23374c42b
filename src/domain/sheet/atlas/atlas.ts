import { LIMITS, type Animation, type Frame, type Grid, type Sheet } from '../sheet';

export const ATLAS_LIMITS = {
  characters: 16 * 1024 * 1024,
  pages: 256,
  /** The lengths of all animations together. */
  steps: 1_000_000,
  /** Frames in a saved atlas, with the copies that its tags need. */
  entries: 3 * LIMITS.frames,
} as const;

/** What a file says, whatever its format. */
export interface AtlasContents {
  /** As the file names them, one per page; empty where it gives no name. */
  readonly images: readonly string[];
  readonly frames: readonly Frame[];
  /** Animations given by frame number. */
  readonly tags?: readonly Animation[];
  /** Animations given by frame name. The frames may lie in a related file. */
  readonly lists?: readonly { readonly name: string; readonly frames: readonly string[] }[];
  /** Other atlas files that hold further pages. */
  readonly related?: readonly string[];
  /** Written by Save Atlas, so its tags are all the animations that its user wants. */
  readonly own?: boolean;
  readonly grid?: Grid;
  readonly background?: readonly number[];
}

export interface Atlas extends AtlasContents, Sheet {}

export function checkLimit(count: number, limit: number, things: string): void {
  if (count > limit) throw new Error(`The atlas has more ${things} than the limit of ${limit}.`);
}

/** Refuses a huge atlas before any time is spent on parsing it. `frame` is a global pattern. */
export function checkBulk(text: string, frame: RegExp, limit: number = LIMITS.frames): void {
  let count = 0;
  const matches = text.matchAll(frame);
  while (!matches.next().done) checkLimit(++count, limit, 'frames');
  checkLimit(text.length, ATLAS_LIMITS.characters, 'characters');
}

/** A name from the file, kept short enough for a message. */
export function quote(name: string): string {
  return JSON.stringify(name.length > 80 ? `${name.slice(0, 80)}…` : name);
}

export function frameLabel(name: string | undefined, index: number): string {
  return `Frame ${name ? quote(name) : index}`;
}
