import type { Pose } from '../domain/companion/mood';
import type { Rectangle, Size } from '../domain/geometry';
import type { Heading } from '../domain/sprite/ISprite';
import type { Mode } from '../domain/sprite/mode';
import type { Animation, Frame } from '../domain/sprite/Sheet';
import { capitalised } from '../domain/text';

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

export const MASCOT_PICTURES = 0;

/** What its page draws. It holds only the frames on stage, however many the sheet has. */
export interface SpriteView extends Look {
  readonly mode: Mode;
  readonly paused: boolean;
  readonly animation: string;
  readonly animations: readonly { readonly name: string; readonly length: number }[];
  /** The whole animation, or the one pose. */
  readonly onStage: readonly Frame[];
  /** The companion's mood, which plays in place of the mode. */
  readonly reaction?: { readonly pose: Pose; readonly frames: readonly Frame[] };
  /** The size of a usual body on the sheet. */
  readonly typical: Size;
  readonly faces: Heading;
  /** Identifies the pictures that the frames lie in. Absent until the sheet has been read. */
  readonly pictures?: number;
  /** The file being read, while that takes long. */
  readonly reading?: string;
  /** Absent for the mascot. */
  readonly sheet?: SheetView;
}

export interface SheetView {
  readonly name: string;
  readonly frameCount: number;
  readonly isUnsaved: boolean;
  /** The slicer is unsure of its cut, and the user has not yet decided anything. */
  readonly isUnsure: boolean;
  /** The first few of its warnings. */
  readonly flags: readonly string[];
}
