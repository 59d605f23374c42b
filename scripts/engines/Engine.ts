import type { Format } from '../../src/sheet/code/formats';
import type { Trial } from './trials';

export interface Engine {
  readonly title: string;
  readonly format: Format;
  /** How to install the engine, if it is not installed. */
  readonly missing: string | undefined;
  /** Without it, the engine draws every trial. */
  canDraw?(trial: Trial): boolean;
  /** Draws the shots to actual.png, beside the images and trial.json. Returns the engine's version. */
  draw(code: string, folder: string, trial: Trial): string | Promise<string>;
}
