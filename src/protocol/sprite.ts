import type { Rectangle, Size } from '../domain/geometry';
import type { Heading } from '../domain/sprite/ISprite';
import type { Mode } from '../domain/sprite/mode';
import type { Animation, Frame, Sheet } from '../domain/sprite/Sheet';
import { capitalised } from '../domain/text';
import type { Flag, FoundSheet } from '../sheet/document/corrections';
import type { Grid } from '../sheet/pixels';
import type { ImageInfo } from '../sheet/sources/image/probeImage';

export type ModeCommandName = `sprite.show${Capitalize<Mode>}`;

export function modeCommandName(mode: Mode): ModeCommandName {
  return `sprite.show${capitalised(mode)}`;
}

/** What the game's commands resolve to. */
export interface SpriteState {
  readonly mode: Mode;
  readonly paused: boolean;
  readonly animation: string;
  readonly frames: readonly (Rectangle & { readonly page: number })[];
  readonly animations: readonly Animation[];
  /** What is wrong with a previewed rectangle, or no longer fits the image. */
  readonly flags: readonly string[];
}

export const BACKDROPS = ['theme', 'checkers', 'sky', 'black', 'white'] as const;

export interface Look {
  readonly speed: number;
  /** Screen pixels to a pixel of the art; 0 fits the stage. */
  readonly scale: number;
  readonly backdrop: (typeof BACKDROPS)[number];
}

/** What its page draws. */
export interface SpriteView extends Sheet, Look {
  readonly mode: Mode;
  readonly paused: boolean;
  readonly animation: string;
  /** Indexes of the frames on stage: the whole animation, or the one pose. */
  readonly onStage: readonly number[];
  readonly faces: Heading;
  /** The file being read, while that takes long. */
  readonly reading?: string;
  /** Jobs that the host still waits for, whose pictures may be shown next. */
  readonly pendingJobs?: readonly number[];
  /** Absent for the mascot. */
  readonly sheet?: SheetView;
}

export interface SheetView extends Omit<FoundSheet, keyof Sheet> {
  readonly name: string;
  /** The job whose pictures these frames lie in; absent until they have been decoded. */
  readonly job?: number;
  /** Frames from this index on are only previewed. */
  readonly frameCount: number;
  readonly picks: readonly number[];
  readonly preview: readonly number[];
  readonly flags: readonly Flag[];
  readonly isOwnAnimation: boolean;
  readonly hasOwnGrid: boolean;
  readonly hasOwnBackground: boolean;
  readonly canUndo: boolean;
}

/** Images for a page to decode and keep, and to find the frames of unless `frames` gives them. */
export interface SheetJob {
  readonly id: number;
  readonly images: readonly { name: string; bytes: Uint8Array; info: ImageInfo }[];
  readonly frames?: readonly Frame[];
  readonly grid?: Grid;
  /** Undefined leaves the background to be detected. */
  readonly colours?: readonly number[];
}

export interface SheetReading extends Sheet {
  readonly sizes: readonly Size[];
  readonly grid?: Grid;
  readonly background: readonly number[];
}
