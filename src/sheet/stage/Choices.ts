import type { Mode } from '../../domain/sprite/mode';
import type { FoundRectangle } from '../code/Reading';
import type { FrameRef } from '../document/corrections';

export interface Choice {
  readonly animation: string;
  /** The position in the animation of the frame that a still mode shows. */
  readonly pose: number;
  /** The user stepped to that pose, and so means it rather than its animation. */
  readonly isStepped?: boolean;
}

/** What the Sprite panel plays of one sheet. None of it reaches a file or an export. */
export interface Choices {
  /** Frames picked in a mode and not yet named. While there are any, that mode plays them. */
  readonly picks: Partial<Record<Mode, readonly FrameRef[]>>;
  /** The rectangles last selected in a text editor. */
  readonly preview: readonly FoundRectangle[];
  readonly chosen: Partial<Record<Mode, Choice>>;
}

export const NO_CHOICES: Choices = { picks: {}, preview: [], chosen: {} };
