import type { Animation, Frame, Sheet } from '../../../domain/sprite/Sheet';
import { LIMITS } from '../../limits';
import type { Grid } from '../../pixels';

export const ATLAS_LIMITS = {
  characters: 16 * 1024 * 1024,
  pages: 256,
  /** Of a libGDX atlas. */
  lines: 20 * LIMITS.frames,
  /** Of a Godot resource. */
  tokens: 1_000_000,
  escapes: 100_000,
  /** The lengths of all animations together. */
  steps: 1_000_000,
  /** Frames in a saved atlas, with the copies that its tags need. */
  entries: 3 * LIMITS.frames,
} as const;

/** Stands for all of an image, with the origin at its centre. `fitFrames` knows the size. */
export const WHOLE_PAGE = { x: 0, y: 0, width: -1, height: -1, origin: { x: 0, y: 0 } } as const;

/** What a file says, whatever its format. */
export interface AtlasContents {
  /** As the file names them, one per page; empty where it gives no name. */
  readonly images: readonly string[];
  /** Set where those names are paths from the root of a project, and not from the atlas. */
  readonly engine?: 'godot' | 'monoGame';
  readonly frames: readonly Frame[];
  /** Further names of frames, which group into animations as the frames' own names do. */
  readonly aliases?: readonly { readonly name: string; readonly index: number }[];
  /** Written by Adobe Animate, which appends four digits to each name. */
  readonly isByAdobe?: boolean;
  /** Animations given by frame number. */
  readonly tags?: readonly Animation[];
  /** Animations given by frame name. The frames may lie in a related file. */
  readonly lists?: readonly {
    readonly name: string;
    readonly frames: readonly string[];
    /** Of each step. */
    readonly duration?: number;
  }[];
  /** Other atlas files that hold further pages. */
  readonly related?: readonly string[];
  /** Written by Save Atlas, so no animations are added to its tags. */
  readonly own?: boolean;
  /**
   * Set if it is an export of an image's own document: the file name of that image, and of the
   * transparent copy if the atlas names one in its place. `background` is for the original alone.
   */
  readonly exportOf?: { readonly image: string; readonly copy?: string };
  /** Exported by Sidecade for an engine, so no image takes it as its atlas. */
  readonly isExport?: boolean;
  readonly grid?: Grid;
  readonly background?: readonly number[];
}

export interface Atlas extends AtlasContents, Sheet {}

export function checkLimit(count: number, limit: number, things: string): void {
  if (count > limit) throw new Error(`The atlas has more ${things} than the limit of ${limit}.`);
}

/** Counts the matches of a global pattern, to refuse a huge atlas before parsing it. */
export function checkMatchCount(
  text: string,
  pattern: RegExp,
  limit: number = LIMITS.frames,
  things = 'frames',
): number {
  let count = 0;
  const matches = text.matchAll(pattern);
  while (!matches.next().done) checkLimit(++count, limit, things);
  checkLimit(text.length, ATLAS_LIMITS.characters, 'characters');
  return count;
}

/** A name from the file, kept short enough for a message. */
export function quote(name: string): string {
  return JSON.stringify(name.length > 80 ? `${name.slice(0, 80)}…` : name);
}

export function frameLabel(name: string | undefined, index: number): string {
  return `Frame ${name ? quote(name) : index}`;
}
