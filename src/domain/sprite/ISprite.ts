import type { Point } from '../geometry';
import type { Frame } from './Sheet';

export type Heading = 'left' | 'right';

export interface ISurface {
  /** Draws the frame with its origin `at`, in the art's pixels from the middle of the stage. */
  drawFrame(frame: Frame, at: Point, heading?: Heading): void;
}

/** One way to show a clip: it moves with time, and draws itself. */
export interface ISprite {
  /** Lets `elapsed` milliseconds pass. */
  update(elapsed: number): void;
  draw(surface: ISurface): void;
  /** Milliseconds until it looks different: 0 while it moves, Infinity if it never will. */
  timeToNextChange(): number;
}
